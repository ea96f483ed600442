#!/bin/sh
# Writes the uninstaller's commands for the folder Guesswork, with the contents of each folder before the folder.
cd Guesswork && find . -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
    sed 's,/,\\,g' >../removals.nsh
