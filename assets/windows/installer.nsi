; Installs the folder FILES for one user, so it needs no administrator. scripts/windows defines
; FILES, VERSION and OUTPUT.
Unicode true
Target amd64-unicode
Name Tri
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Tri"
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Tri
VIAddVersionKey /LANG=0 FileDescription "Tri setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Tri developers, under the MIT licence"

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tri"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!define MUI_ICON tri.ico
!define MUI_UNICON tri.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\tri.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese

; After "--" nothing in a link can be taken for an option.
!macro OpenWithTri class
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "$INSTDIR\tri.exe,0"
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"$INSTDIR\tri.exe" -- "%1"'
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Tri.lnk" "$INSTDIR\tri.exe"

    WriteRegStr HKCU "${CLASSES}\Tri.Game" "" "Tri"
    !insertmacro OpenWithTri Tri.Game
    WriteRegStr HKCU "${CLASSES}\.trisgf" "" Tri.Game
    ; Go's records are .sgf too, so Tri is only offered for them.
    WriteRegStr HKCU "${CLASSES}\.sgf\OpenWithProgids" Tri.Game ""
    WriteRegStr HKCU "${CLASSES}\tri" "" "URL:Tri"
    WriteRegStr HKCU "${CLASSES}\tri" "URL Protocol" ""
    !insertmacro OpenWithTri tri
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Tri
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\tri.exe"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; Only what was installed goes, by name. Games and settings stay, also those saved in this folder.
Section Uninstall
    !include "${FILES}.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Tri.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.trisgf" ""
    StrCmp $0 Tri.Game 0 +2
    DeleteRegKey HKCU "${CLASSES}\.trisgf"
    DeleteRegValue HKCU "${CLASSES}\.sgf\OpenWithProgids" Tri.Game
    DeleteRegKey HKCU "${CLASSES}\Tri.Game"
    DeleteRegKey HKCU "${CLASSES}\tri"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TellExplorer
SectionEnd
