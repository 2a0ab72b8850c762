@del "%LOCALAPPDATA%\Microsoft\WindowsApps\sheetpress.exe"
