system: dude
powers:
	- name: Nail Gun
	- name: Rivet Gun
