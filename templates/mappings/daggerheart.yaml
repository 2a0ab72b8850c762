# The cards, classes and gear of https://github.com/daggersearch/daggerheart-data.
mapping: daggerheart
when: id and name and (description.paragraph or description.list or features.description.paragraph or foundation.features or name.en-US and tier)

values:
  # A text stands under its language's code, and a choice is in capitals.
  title: first(name).value if name.key else capital(lower(name))
  words: first(this).value
  bullets: |-
    join(["- {one.words}" for one in list], "
    ")
  text: paragraphs([one.paragraph.words or one.bullets for one in description])
  feature: led(title, text)

entries:
  - fields:
      name: "{title}"
      type: "{capital(lower(replace(type, '_', ' ')))}"
      fields:
        Class: "{capital(lower(class))}"
        Domain: "{capital(lower(domain))}"
        Domains: "{join([capital(lower(one)) for one in domains], ', ')}"
        Level: "{level}"
        Recall cost: "{recallCost}"
        Tier: "{tier}"
        Trait: "{capital(lower(trait))}"
        Spellcast trait: "{capital(lower(spellcastTrait))}"
        Range: "{capital(lower(replace(range, '_', ' ')))}"
        Damage: "{lower(damage.dice)}{bonus(damage.modifier)} {lower(damage.type)}"
        Burden: "{capital(lower(replace(burden, '_', '-')))}"
        Thresholds: "{baseMajorThreshold} / {baseSevereThreshold}"
        Armor score: "{baseScore}"
        Class items: "{join(classItems.words, '; ')}"
        Personalities: "{join(personalities.words, ', ')}"
      description:
        - "{text}"
        - "{features.feature}"
        - "### Hope feature\n\n{hopeFeature.feature}"
        - "### Class features\n\n{paragraphs(classFeatures.feature)}"
        - "### Foundation\n\n{paragraphs(foundation.features.feature)}"
        - "### Specialization\n\n{paragraphs(specialization.features.feature)}"
        - "### Mastery\n\n{paragraphs(mastery.features.feature)}"
