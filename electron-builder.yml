appId: app.spellwarden.console
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources

# Every library is bundled into out/, so no node_modules go in.
files:
  - out/**
  - resources/window-icon.png
  - LICENSE
  - '!node_modules/**'
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Cookie encryption stays off: the app sets no cookie, and it would make macOS ask for the keychain.

fileAssociations:
  - ext: spellwarden
    name: Spellwarden campaign
    description: Spellwarden campaign
    mimeType: application/x-spellwarden
    role: Editor
    rank: Owner

win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder supports file associations only in an install for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  minimumSystemVersion: '13.0'
  # Signed ad hoc, which Apple silicon needs at the least. The hardened runtime needs a real certificate.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: Spellwarden shows the players’ screen on their phones when you turn that on.

linux:
  # The workflow adds `deb`, which needs the home page that electron-builder reads from a GitHub remote.
  target: AppImage
  icon: resources/icon.svg
  category: Game;RolePlaying
  synopsis: A game master's console
  maintainer: The Spellwarden authors
  syncDesktopName: true
appImage:
  # By default its menu entry would pass --no-sandbox.
  executableArgs: []
