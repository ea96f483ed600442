; The installer: for one user, so that it needs no administrator. /S makes it silent, and /D= names another folder.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Guesswork"
!define FILE_TYPE "Software\Classes\Guesswork.Homework"
!define ENDING "Software\Classes\.guesswork"

Name Guesswork
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Guesswork"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Guesswork
VIAddVersionKey /LANG=0 FileDescription "Guesswork installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!include MUI2.nsh
!define MUI_ICON guesswork.ico
!define MUI_UNICON guesswork.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\guesswork.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Catalan
!insertmacro MUI_LANGUAGE Hungarian
!insertmacro MUI_LANGUAGE Slovenian

LangString running ${LANG_ENGLISH} "Close Guesswork first."
LangString running ${LANG_CATALAN} "Primer tanca Guesswork."
LangString running ${LANG_HUNGARIAN} "Előbb zárd be a Guesswork programot!"
LangString running ${LANG_SLOVENIAN} "Najprej zapri Guesswork."

; Windows cannot replace a program that is running, and half an upgrade would not start.
!macro stopIfRunning
    ${While} ${FileExists} "$INSTDIR\guesswork.exe"
        Delete "$INSTDIR\guesswork.exe"
        ${If} ${FileExists} "$INSTDIR\guesswork.exe"
        ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL "$(running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${EndWhile}
!macroend

!macro tellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro stopIfRunning
    ; The older version's uninstaller knows which files were its own. With _?= it runs in place, and is waited for.
    ${If} ${FileExists} "$INSTDIR\uninstall-guesswork.exe"
        ExecWait '"$INSTDIR\uninstall-guesswork.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "Guesswork/*"
    WriteUninstaller "$INSTDIR\uninstall-guesswork.exe"
    CreateShortcut "$SMPROGRAMS\Guesswork.lnk" "$INSTDIR\guesswork.exe"

    WriteRegStr HKCU "${ENDING}" "" Guesswork.Homework
    WriteRegStr HKCU "${FILE_TYPE}" "" Guesswork
    WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\guesswork.exe,0"
    WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\guesswork.exe" "%1"'
    !insertmacro tellExplorerOfFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName Guesswork
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\guesswork.exe,0"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-guesswork.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall-guesswork.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Only what was installed is removed, by name. Whatever else a user has put in the folder stays.
Section Uninstall
    !insertmacro stopIfRunning
    Delete "$SMPROGRAMS\Guesswork.lnk"
    DeleteRegKey HKCU "${ENDING}"
    DeleteRegKey HKCU "${FILE_TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro tellExplorerOfFileTypes
    !include removals.nsh
    Delete "$INSTDIR\uninstall-guesswork.exe"
    RMDir "$INSTDIR"
SectionEnd
