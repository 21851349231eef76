import GlazeCore

/// Every key, and what it does.
enum KeyReference {
  static func draw() {
    for (title, shortcuts) in Shortcut.groups {
      table(title, shortcuts.map { ($0.label, $0.summary) })
    }
    table("Mesh", MeshEditor.keys)
    table(
      "Controls", [("Ctrl+click", "Type in a slider"), ("Shift+drag", "Change a field faster")])
  }

  private static func table(_ title: String, _ rows: [(keys: String, action: String)]) {
    UI.section(title) {
      for (keys, action) in rows {
        let keysWidth = Theme.labelWidth
        let rest = UI.width - keysWidth - Theme.gap
        UI.group(width: keysWidth) { UI.text(keys) }
        UI.sameLine()
        UI.group(width: rest) { UI.text(action, Theme.secondary) }
      }
    }
  }
}
