import CPNG
import CXML
import GlazeCore
import GlazeFormats

/// An SVG file made ready for librsvg: measured, and with newer CSS put into terms that it knows.
struct SVGSource: Sendable {
  private(set) var bytes: [UInt8]
  private(set) var survey = SVGSurvey()

  /// libxml2 must be set up once before several threads use it.
  private static let parserIsReady: Void = xmlInitParser()

  init(_ file: [UInt8], name: String, warnings: Warnings) throws {
    bytes = FileKind(signature: file) == .gzip ? try Self.unzipped(file, name: name) : file
    let document = try Self.parse(bytes, name: name)
    defer { xmlFreeDoc(document) }
    let root = XMLElement(node: xmlDocGetRootElement(document))
    guard root.name == "svg" else { throw FileKind.markup.mistakenForPicture(at: name) }

    let sheet = StyleSheet(of: root)
    survey = try SVGSurvey(root, styledBy: sheet, file: name, warnings: warnings)
    var styles = SVGStyleRewriter(file: name, warnings: warnings)
    guard try styles.rewrite(root, styledBy: sheet) else { return }
    var text: UnsafeMutablePointer<xmlChar>?
    var count: Int32 = 0
    xmlDocDumpMemoryEnc(document, &text, &count, "UTF-8")
    defer { free(text) }
    bytes = Array(UnsafeBufferPointer(start: text, count: Int(count)))
  }

  /// With these options, libxml2 reads no other file and prints nothing.
  private static func parse(_ bytes: [UInt8], name: String) throws -> xmlDocPtr {
    parserIsReady
    let options =
      XML_PARSE_NONET.rawValue | XML_PARSE_NOERROR.rawValue
      | XML_PARSE_NOWARNING.rawValue | XML_PARSE_BIG_LINES.rawValue
    let parser = xmlNewParserCtxt()
    defer { xmlFreeParserCtxt(parser) }
    let document = bytes.withUnsafeBytes {
      xmlCtxtReadMemory(
        parser, $0.assumingMemoryBound(to: CChar.self).baseAddress, Int32($0.count), nil, nil,
        Int32(options))
    }
    if let document { return document }

    let text = SourceText(utf8: bytes, name: name)
    if let kind = FileKind(resembling: text), kind != .svg {
      throw kind.mistakenForPicture(at: name)
    }
    guard text.bytes.first(where: { !$0.isSpace }) == .ascii("<"),
      let error = xmlCtxtGetLastError(parser)?.pointee, let message = error.message
    else { throw Diagnostic("this is not a PNG, JPEG or WebP, and not valid SVG", file: name) }
    throw Diagnostic(
      "this is not valid SVG: \(String(cString: message).prefix { $0 != "\n" })",
      at: Diagnostic.Location(file: name, line: Int(error.line)))
  }

  private static func unzipped(_ file: [UInt8], name: String) throws -> [UInt8] {
    var stream = z_stream()
    let expectsGzip: Int32 = 16
    inflateInit2_(
      &stream, MAX_WBITS + expectsGzip, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    defer { inflateEnd(&stream) }
    var input = file
    var status = Z_OK
    // One byte past the limit is enough to know that it is too long.
    let room = Limit.fileBytes.maximum + 1
    let text = [UInt8](unsafeUninitializedCapacity: room) { output, count in
      input.withUnsafeMutableBufferPointer { input in
        stream.next_in = input.baseAddress
        stream.avail_in = uInt(input.count)
        stream.next_out = output.baseAddress
        stream.avail_out = uInt(room)
        status = inflate(&stream, Z_FINISH)
      }
      count = Int(stream.total_out)
    }
    try Limit.fileBytes.check(text.count, at: Diagnostic.Location(file: name))
    guard status == Z_STREAM_END else { throw FileKind.gzip.mistakenForPicture(at: name) }
    return text
  }
}
