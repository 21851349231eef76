import Glaze
import GlazeSwiftUI

extension LoadedScene {
  /// Where the source is Swift: its placeholders, and what `SwiftUIExport` keeps the text of.
  package var swiftUI: SwiftUIImport? { imported as? SwiftUIImport }
}
