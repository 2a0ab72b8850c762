# Each make variable becomes the option of the same name: make cards PAPER=a4 LAYOUT=duplex

# Some shells and CI services set NAME, TAG or PORT for reasons of their own.
given = $(if $(and $(filter NAME TAG PORT,$1),$(filter environment%,$(origin $1))),,$($1))
quoted = '$(subst ','\'',$1)'
option = $(if $(call given,$1),--$2=$(call quoted,$($1)))
flag = $(if $(filter-out 0 no false,$($1)),--$2)
secret = $(if $(filter command%,$(origin SECRET)),$(call flag,SECRET,secret))

READ = $(PATHS) $(call option,SYSTEM,system) $(call option,MAP,map) $(call option,WORKSHEET,worksheet)
WRITE = $(READ) $(call option,OUTPUT,output)
PAGES = $(WRITE) $(call option,PAPER,paper) $(call option,THEME,theme) $(call option,JOBS,jobs)
PLACES = $(call option,SIZE,size) $(call option,LAYOUT,layout) $(call option,FLIP,flip) \
	$(call option,BACK_OFFSET,back-offset) $(call option,BLEED,bleed) $(call option,MARGIN,margin)

.DEFAULT_GOAL := build
.PHONY: build cards sheets kit book site check serve schemas clean help

build: ## Cards, sheets, kits, books and the site (the default): BOOK
	@$(SHEETPRESS) build $(PAGES) $(PLACES) $(if $(filter 0 no false,$(BOOK)),--no-book)

cards: ## Cards to cut out: SIZE LAYOUT FLIP BACK_OFFSET BLEED MARGIN FORMAT DPI SHOP CHARACTER EVENT CARD TAG SECRET BLANK CALIBRATE
	@$(SHEETPRESS) cards $(PAGES) $(PLACES) $(call option,FORMAT,format) \
		$(call option,CHARACTER,character) $(call option,EVENT,event) $(call option,TAG,tag) \
		$(call option,CARD,card) $(call option,DPI,dpi) $(call option,SHOP,shop) \
		$(call option,BLANK,blank) $(call flag,CALIBRATE,calibrate) $(secret)

sheets: ## A sheet for each character: NAME FILLABLE BLANK POCKET SECRET FOLD FLIP BACK_OFFSET
	@$(SHEETPRESS) sheets $(PAGES) $(call option,NAME,name) $(call flag,FILLABLE,fillable) \
		$(call flag,BLANK,blank) $(call flag,POCKET,pocket) $(secret) \
		$(call flag,FOLD,fold) $(call option,FLIP,flip) $(call option,BACK_OFFSET,back-offset)

kit: ## Everything for an event's table: EVENT PART LEAN
	@$(SHEETPRESS) kit $(PAGES) $(call option,EVENT,event) $(call option,PART,part) $(call flag,LEAN,lean)

book: ## The rules as a book: LAYOUT SHOP SPINE
	@$(SHEETPRESS) book $(PAGES) $(call option,LAYOUT,layout) $(call option,SHOP,shop) \
		$(call option,SPINE,spine)

site: ## The rules site
	@$(SHEETPRESS) site $(WRITE)

check: ## Find every mistake: STRICT FORMAT
	@$(SHEETPRESS) check $(READ) $(call flag,STRICT,strict) $(call option,FORMAT,format)

serve: ## A live preview in the browser: PORT
	@$(SHEETPRESS) serve $(PAGES) $(PLACES) $(call option,PORT,port)

schemas: ## Schemas of the games in use, for completion in editors
	@$(SHEETPRESS) schemas

clean: ## Remove what was built, and nothing else
	@$(SHEETPRESS) clean $(call option,OUTPUT,output)

help: ## This list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-12s %s\n", $$1, $$2}' \
		$(wordlist 2,9,$(MAKEFILE_LIST)) $(firstword $(MAKEFILE_LIST))
	@echo
	@echo "Variables, as in: make cards PAPER=a4 THEME=ink"
	@echo "  PAPER THEME PATHS OUTPUT SYSTEM MAP WORKSHEET JOBS, and those beside each target."
