; Installs for the current user alone, so it needs no administrator. build.py defines the names in capitals.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define LINK_KEY "Software\Classes\msqt"
!define FILE_KEY "Software\Classes\msqt.file"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\msqt"

Name msqt
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\msqt"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "msqt ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Summary)$\r$\n$\r$\n$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\msqt.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removal)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${TEXTS}"

; Windows keeps a running program's files from being written, so going on would leave half of them behind.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\msqt.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\msqt.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      Abort "$(Running)"
    ${EndIf}
  ${Loop}
!macroend

; By name, because /D may have chosen a folder that holds other things too.
!macro RemoveProgram
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\msqt.exe"
  Delete "$INSTDIR\msqt-cli.exe"
!macroend

; msqt only joins the programs under "Open with". Whichever has an ending keeps it.
!macro Offer ending
  WriteRegStr HKCU "Software\Classes\.${ending}\OpenWithProgids" msqt.file ""
!macroend

!macro Withdraw ending
  DeleteRegValue HKCU "Software\Classes\.${ending}\OpenWithProgids" msqt.file
!macroend

!macro ForEachEnding do
  !insertmacro ${do} avf
  !insertmacro ${do} rmv
  !insertmacro ${do} evf
  !insertmacro ${do} mvf
  !insertmacro ${do} rawvf
  !insertmacro ${do} mbf
  !insertmacro ${do} abf
  !insertmacro ${do} mine
  !insertmacro ${do} board
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ${If} ${FileExists} "$INSTDIR\msqt.exe"
    !insertmacro RemoveProgram  ; an earlier release's libraries must not mix with these
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS"  ; the shortcut starts here, and so do the dialogs that save boards
  CreateShortcut "$SMPROGRAMS\msqt.lnk" "$INSTDIR\msqt.exe" "" "" 0 SW_SHOWNORMAL "" "$(Summary)"

  WriteRegStr HKCU "${LINK_KEY}" "" "URL:msqt board"
  WriteRegStr HKCU "${LINK_KEY}" "URL Protocol" ""
  WriteRegStr HKCU "${LINK_KEY}\DefaultIcon" "" "$INSTDIR\msqt.exe,0"
  ; After "--", nothing in a link can pass for an option.
  WriteRegStr HKCU "${LINK_KEY}\shell\open\command" "" '"$INSTDIR\msqt.exe" -- "%1"'
  WriteRegStr HKCU "${FILE_KEY}" "" "$(FileType)"
  WriteRegStr HKCU "${FILE_KEY}\DefaultIcon" "" "$INSTDIR\msqt.exe,0"
  WriteRegStr HKCU "${FILE_KEY}\shell\open\command" "" '"$INSTDIR\msqt.exe" -- "%1"'
  !insertmacro ForEachEnding Offer

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName msqt
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\msqt.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\msqt.lnk"
  !insertmacro ForEachEnding Withdraw
  DeleteRegKey HKCU "${FILE_KEY}"
  DeleteRegKey HKCU "${LINK_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
