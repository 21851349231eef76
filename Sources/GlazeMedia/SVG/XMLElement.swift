import CXML

/// An element of a libxml2 document, which must outlive it.
struct XMLElement: Hashable {
  let node: xmlNodePtr

  /// Without any namespace prefix, as attributes' names are too.
  var name: String { String(cString: node.pointee.name) }
  var line: Int { xmlGetLineNo(node) }

  var children: some Sequence<XMLElement> {
    sequence(state: xmlFirstElementChild(node)) { (next: inout xmlNodePtr?) in
      defer { next = xmlNextElementSibling(next) }
      return next.map(XMLElement.init)
    }
  }

  var attributeNames: [String] {
    guard let first = node.pointee.properties else { return [] }
    return sequence(first: first, next: \.pointee.next).map { String(cString: $0.pointee.name) }
  }

  subscript(attribute: String) -> String? {
    get { Self.text(consuming: xmlGetProp(node, attribute)) }
    nonmutating set { xmlSetProp(node, attribute, newValue) }
  }

  /// All the text inside it.
  var text: String {
    get { Self.text(consuming: xmlNodeGetContent(node)) ?? "" }
    nonmutating set {
      xmlNodeSetContent(node, nil)
      xmlNodeAddContent(node, newValue)
    }
  }

  /// Calls `body` for this element and all inside it, each before its children.
  func visit(_ body: (XMLElement) throws -> Void) rethrows {
    try body(self)
    for child in children { try child.visit(body) }
  }

  private static func text(consuming pointer: UnsafeMutablePointer<xmlChar>?) -> String? {
    guard let pointer else { return nil }
    defer { free(pointer) }
    return String(cString: pointer)
  }
}
