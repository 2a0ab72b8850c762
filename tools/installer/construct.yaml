# What conda's `constructor` makes the installers from, once the release workflow has filled dist/wheels/.
{% set wheels = os.listdir("dist/wheels") | sort %}
name: Sheetpress
version: {% for name in wheels if name.startswith("sheetpress-") %}"{{ name.split("-")[1] }}"{% endfor %}
license_file: ../../LICENSE
channels:
  - conda-forge
specs:
  - python=3.13
  - pango
  - pip
  - pikepdf>=8.15.1  # [osx]
extra_files:
{% for name in wheels %}
  - ../../dist/wheels/{{ name }}: wheels/{{ name }}
{% endfor %}
post_install: ../../install.sh  # [unix]
post_install: ../../install.bat  # [win]
pre_uninstall: uninstall.bat  # [win]
conclusion_text: "Sheetpress is installed.\nOpen a new terminal, and type: sheetpress init my-game"

# It is for one user, and leaves any other Python or conda alone.
initialize_conda: false
register_envs: false
register_python: false
menu_packages: [] # none
check_path_spaces: false
default_prefix: $HOME/.local/sheetpress  # [unix]
default_prefix: '%LOCALAPPDATA%\Sheetpress'  # [win]
default_prefix_domain_user: '%LOCALAPPDATA%\Sheetpress'  # [win]
installer_type: pkg  # [osx]
default_location_pkg: .local  # [osx]
pkg_name: sheetpress  # [osx]
pkg_domains: {enable_anywhere: false, enable_currentUserHome: true}  # [osx]
