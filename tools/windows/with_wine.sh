#!/usr/bin/env bash
# with_wine.sh COMMAND... runs a command with a new Wine installation and an X server, and removes both afterwards.
set -euo pipefail

if [[ -z ${GUESSWORK_HAS_X_SERVER:-} ]]; then
    # A server that resets when its last client leaves turns away a program that starts just then.
    GUESSWORK_HAS_X_SERVER=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1280x800x24 -noreset" "$0" "$@"
fi
WINEPREFIX=$(mktemp --directory)
# Wine must not fetch Mono or Gecko, add to the user's menus, or play sound. Its user has accents in their name.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winepulse.drv,winealsa.drv=" \
    LC_ALL=C.UTF-8 USER=Črt_Szőke HOME=$WINEPREFIX
trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
wineserver --persistent
wine wineboot --init >/dev/null 2>&1
"$@"
