from sheetpress.cli import main

main()
