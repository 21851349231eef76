extension String {
  /// Whether this value of `font` is a path, and not the name of an installed family.
  package var namesFontFile: Bool {
    let extensions = [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"]
    return extensions.contains(where: lowercased().hasSuffix)
      || ["/", "./", "../"].contains(where: hasPrefix)
  }
}
