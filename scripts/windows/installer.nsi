; Installs Fitlab for one user, so it needs no administrator. scripts/package defines the names in capitals.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Fitlab"
!define CLASSES "Software\Classes"
Name "Fitlab ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Fitlab"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\fitlab.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Associate suffix class description
    WriteRegStr HKCU "${CLASSES}\${suffix}" "" "${class}"
    WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "$INSTDIR\fitlab.exe,0"
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"$INSTDIR\fitlab.exe" --desktop "%1"'
!macroend

!macro Dissociate suffix class
    DeleteRegKey HKCU "${CLASSES}\${suffix}"
    DeleteRegKey HKCU "${CLASSES}\${class}"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The shortcut starts in this folder, which is where Open and Save then begin.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Fitlab.lnk" "$INSTDIR\fitlab.exe"
    !insertmacro Associate .fitlab Fitlab.Scene "Fitlab scene"
    !insertmacro Associate .fitlesson Fitlab.Lesson "Fitlab lesson"
    !insertmacro Associate .fitanswers Fitlab.Answers "Fitlab hand-in"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Fitlab
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\fitlab.exe,0"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    ClearErrors
    Delete "$INSTDIR\fitlab.exe"
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONSTOP "Fitlab is still running. Close it, and then uninstall it again." /SD IDOK
        Abort
    ${EndIf}
    ; File by file, so that anything that a user has saved here stays.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Fitlab.lnk"
    !insertmacro Dissociate .fitlab Fitlab.Scene
    !insertmacro Dissociate .fitlesson Fitlab.Lesson
    !insertmacro Dissociate .fitanswers Fitlab.Answers
    DeleteRegKey HKCU "${UNINSTALL}"
    ${RefreshShellIcons}
SectionEnd
