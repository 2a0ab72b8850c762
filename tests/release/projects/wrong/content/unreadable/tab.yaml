system: dude
powers:
	- name: Tabbed
