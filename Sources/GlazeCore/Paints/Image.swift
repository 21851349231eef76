public struct Image: Sendable {
  public let part: Part

  public enum ContentMode: String, CaseIterable, Sendable { case fill, fit, stretch }

  package static let file = Parameter(
    "file", .file, .required, summary: "A PNG, JPEG, WebP or SVG file")
  package static let contentMode = Parameter(
    "contentMode", choosing: ContentMode.fill, summary: "How it meets a layer of another shape")

  public static let kind = Kind("image", summary: "A picture", parameters: [file, contentMode])
}
