- id: sheetpress-check
  name: Sheetpress check
  description: Checks a project's content, settings and templates.
  entry: sheetpress check
  language: python
  # A change in one file, or its removal, can break a name in another.
  pass_filenames: false
  always_run: true
