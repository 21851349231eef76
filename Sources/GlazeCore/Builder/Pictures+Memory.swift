/// Pictures that a program has in memory. `name` is what messages call one.
extension Image {
  /// From sRGB pixels with straight alpha, of 8 or 16 bits a channel, as `Scene.pixels` and
  /// `Offscreen` give them. It needs no artwork provider.
  public init(_ bitmap: Bitmap, name: String = "bitmap", contentMode: ContentMode = .fill) {
    part = Image(file: name, contentMode: contentMode).part.holding(.pixels(bitmap), as: name)
  }

  /// From the bytes of a PNG, JPEG, WebP or SVG file.
  public init(bytes: [UInt8], name: String = "image", contentMode: ContentMode = .fill) {
    part = Image(file: name, contentMode: contentMode).part.holding(.bytes(bytes), as: name)
  }
}

extension SVG {
  public init(source: String, name: String = "shape.svg") {
    part = SVG(file: name).part.holding(.bytes(Array(source.utf8)), as: name)
  }
}

extension AlphaMask {
  /// From the bytes of a PNG, JPEG, WebP or SVG file.
  public init(bytes: [UInt8], name: String = "image") {
    part = AlphaMask(file: name).part.holding(.bytes(bytes), as: name)
  }
}

extension Part {
  /// This part, with `content` as its file.
  fileprivate func holding(_ content: MemoryFolder.Content, as name: String) -> Part {
    let folder = MemoryFolder.holding([name: content])
    var part = self
    part.values[Image.file.name] = .text(folder.path(of: name))
    part.memory = [folder]
    return part
  }
}
