@echo off
rem Installs or upgrades Sheetpress on Windows, with a Python and a Pango of its own.
rem Give it a folder, a wheel or the address of a zip file; with none, it takes the folder that it is in.
setlocal
set "PIP_ONLY_BINARY=:all:"
set "PIP_NO_CACHE_DIR=1"
set "PIP_DISABLE_PIP_VERSION_CHECK=1"
set "pip_install=-I -m pip install --quiet --no-warn-script-location"
rem Windows keeps this folder on every user's PATH.
set "commands=%LOCALAPPDATA%\Microsoft\WindowsApps"
if "%INSTALLER_NAME%"=="Sheetpress" goto from_the_installer

set "source=%~1"
if "%~1"=="" set "source=%~dp0."
rem pip would look a bare name up on PyPI, where it is not ours.
if "%source:://=%"=="%source%" for %%s in ("%source%") do set "source=%%~fs"
set "PIXI_HOME=%LOCALAPPDATA%\Sheetpress\pixi"
set "PIXI_CACHE_DIR=%PIXI_HOME%\cache"
set "PREFIX=%PIXI_HOME%\envs\app"
set "pixi=%PIXI_HOME%\pixi.exe"
set "address=https://github.com/prefix-dev/pixi/releases/download/v0.69.0/pixi-x86_64-pc-windows-msvc.exe"
echo Fetching Python and Pango ...
if exist "%pixi%" goto has_pixi
curl.exe -fsSL --create-dirs -o "%pixi%.part" "%address%"
if errorlevel 1 exit /b 1
move /y "%pixi%.part" "%pixi%" >nul

:has_pixi
"%pixi%" global install --environment app --channel conda-forge python=3.13 pango pip
if errorlevel 1 exit /b 1
rmdir /s /q "%PIXI_CACHE_DIR%"
echo Installing Sheetpress ...
"%PREFIX%\python.exe" %pip_install% "%source%"
if errorlevel 1 exit /b 1
rem pip passes over new code with the same version.
"%PREFIX%\python.exe" %pip_install% --force-reinstall --no-deps "%source%"
if errorlevel 1 exit /b 1
goto add_the_command

:from_the_installer
rem The release's installer brings everything with it, and then runs this file.
for %%w in ("%PREFIX%\wheels\sheetpress-*.whl") do set "source=%%~w"
"%PREFIX%\python.exe" %pip_install% --no-index --find-links "%PREFIX%\wheels" "%source%"
if errorlevel 1 exit /b 1
rmdir /s /q "%PREFIX%\wheels"

:add_the_command
if not exist "%commands%" mkdir "%commands%"
copy /y "%PREFIX%\Scripts\sheetpress.exe" "%commands%\sheetpress.exe" >nul
if errorlevel 1 exit /b 1
"%commands%\sheetpress.exe" doctor
if errorlevel 1 exit /b 1
echo Now type: sheetpress init my-game
