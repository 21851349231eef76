import CRsvg
import GlazeCore
import Synchronization

/// An SVG as librsvg holds it. It is given no base address, so librsvg follows no reference out of
/// it: only `data:` URLs load.
final class SVGDocument: Sendable {
  /// librsvg allows a handle on any thread, but on one at a time.
  private struct Handle: @unchecked Sendable { let pointer: UnsafeMutablePointer<RsvgHandle> }

  /// In points.
  let size: Vector
  private let name: String
  private let handle: Mutex<Handle>

  init(_ bytes: [UInt8], name: String) throws {
    var error: UnsafeMutablePointer<GError>?
    guard let pointer = rsvg_handle_new_from_data(bytes, gsize(bytes.count), &error) else {
      throw Diagnostic("this is not valid SVG: \(Self.message(consuming: error))", file: name)
    }
    self.name = name
    size = Self.size(of: pointer)
    handle = Mutex(Handle(pointer: pointer))
    guard size.min() >= 1e-6, size.max() <= Parameter.anyLength.upperBound else {
      throw Diagnostic(
        "this SVG has no usable size; give it a viewBox, or a width and a height", file: name)
    }
  }

  deinit { handle.withLock { g_object_unref($0.pointer) } }

  func draw(with cairo: Cairo) throws {
    var viewport = RsvgRectangle(x: 0, y: 0, width: size.x, height: size.y)
    try handle.withLock { handle in
      var error: UnsafeMutablePointer<GError>?
      guard rsvg_handle_render_document(handle.pointer, cairo, &viewport, &error) != 0 else {
        throw Diagnostic("cannot draw this SVG: \(Self.message(consuming: error))", file: name)
      }
    }
  }

  /// A CSS pixel is a point.
  private static func size(of handle: UnsafeMutablePointer<RsvgHandle>) -> Vector {
    rsvg_handle_set_dpi(handle, 96)
    var (width, height, viewBox) = (0.0, 0.0, RsvgRectangle())
    if rsvg_handle_get_intrinsic_size_in_pixels(handle, &width, &height) != 0 {
      return Vector(width, height)
    }
    rsvg_handle_get_intrinsic_dimensions(handle, nil, nil, nil, nil, nil, &viewBox)
    return Vector(viewBox.width, viewBox.height)
  }

  private static func message(consuming error: UnsafeMutablePointer<GError>?) -> String {
    guard let error else { return "librsvg gave no reason" }
    defer { g_error_free(error) }
    return String(cString: error.pointee.message).split(separator: "\n").joined(separator: " ")
  }
}
