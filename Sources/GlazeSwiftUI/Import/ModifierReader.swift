import GlazeCore

/// Applies view modifiers to a layer. One that must act on the finished layer wraps it in a group.
struct ModifierReader {
  private let interpreter: Interpreter
  private var layer: Layer

  /// Modifiers that begin so leave the picture as it is.
  private static let harmlessPrefixes = [
    "ignoresSafeArea", "edgesIgnoringSafeArea", "on", "task", "animation", "transition",
    "transaction", "id", "tag", "zIndex", "accessibility", "allowsHitTesting", "contentShape",
    "gesture", "simultaneousGesture", "highPriorityGesture", "drawingGroup",
    "geometryGroup", "clipped", "navigation", "toolbar", "statusBar", "persistentSystemOverlays",
    "sheet", "alert", "fullScreenCover", "sensoryFeedback", "environmentObject", "preview",
    "layoutPriority", "containerRelativeFrame", "tabItem", "disabled", "help",
  ]

  init(mesh: Part, interpreter: Interpreter) {
    self.interpreter = interpreter
    layer = Layer(id: SwiftUIImport.layerID, paint: mesh)
  }

  var scene: Scene {
    var scene = Scene(layers: [layer])
    // A colour behind a view that fills the canvas is the scene's background.
    if let (color, content) = layer.backdrop, layer.isBare, content.fillsItsRoom {
      scene = Scene(settings: [Scene.background.name: color], layers: [content])
    }
    scene.palette = interpreter.session.palette
    return scene
  }

  mutating func apply(_ call: Expression.Call, in scope: Scope, isShared: Bool) throws {
    guard !Self.harmlessPrefixes.contains(where: call.name.hasPrefix) else { return }
    let (before, token) = (layer, call.callee.tokens.upperBound - 1)
    do {
      guard !isShared else { throw interpreter.fault("it modifies the views around the mesh too") }
      if call.name == "fill", case .member(let shape?, _) = call.callee.form {
        return try clip(to: interpreter.evaluate(shape, in: scope))
      }
      try apply(call.name, interpreter.evaluate(call.arguments, in: scope), in: scope, at: token)
    } catch let fault as Fault {
      layer = before
      interpreter.warn("'.\(call.name)' is left out: \(fault.message)", at: token)
    }
  }

  private mutating func apply(_ name: String, _ arguments: List, in scope: Scope, at token: Int)
    throws
  {
    interpreter.position = token
    switch name {
    case "frame":
      try frame(arguments)
    case "opacity":
      if layer.settings.values[Layer.opacity.name] != nil { wrap() }
      let opacity = try interpreter.real(interpreter.first(of: arguments))
      layer.settings[Layer.opacity] = try interpreter.value(
        opacity.constant.map { Formula($0.clamped(to: 0...1)) } ?? opacity, within: 0...1)
    case "blur":
      let blur = try part(Blur.kind, arguments)
      // An opaque blur would undo an opacity that came before it.
      if layer.isTransformed || blur.flag(Blur.opaque) && layer.settings.gives(Layer.opacity) {
        wrap()
      }
      layer.effects.append(blur)
    case "shadow":
      if !layer.effects.isEmpty || layer.settings.gives(Layer.opacity) || layer.isTransformed {
        wrap()
      }
      layer.effects.append(try part(Shadow.drop, arguments))
    case "brightness", "contrast", "saturation", "hueRotation":
      layer.effects.append(try adjustment(name, by: interpreter.first(of: arguments)))
    case "blendMode":
      layer.settings[Layer.blendMode] = try value(
        interpreter.first(of: arguments), of: Layer.blendMode)
    case "compositingGroup":
      guard layer.subtree.contains(where: { $0.settings.gives(Layer.blendMode) }) else { return }
      layer = layer.compositingGroup()
    case "scaleEffect":
      try scale(arguments)
    case "cornerRadius":
      let radius = List([try interpreter.first(of: arguments)], labels: [name])
      try clip(to: .symbol(Symbol("rect", radius, at: token)))
    case "clipShape", "mask":
      try clip(to: content(of: arguments, in: scope))
    case "background" where arguments.count == 1:
      let paint = Part(
        FlatColor.kind, [FlatColor.color.name: try color(content(of: arguments, in: scope))])
      let size = layer.settings.values.filter { $0.key == Layer.size.name }
      layer = Layer(layers: [Layer(settings: size, paint: paint), layer])
    case "foregroundStyle", "stroke", "strokeBorder":
      throw interpreter.fault("the mesh is drawn whole, and not inside the view that it colours")
    default:
      throw interpreter.fault(
        "only frame, opacity, blur, background, clipShape, cornerRadius, shadow, scaleEffect, "
          + "blendMode and the colour adjustments apply")
    }
  }

  private mutating func wrap() { layer = layer.wrapped() }

  private func adjustment(_ name: String, by given: Datum) throws -> Part {
    let kinds = [Brightness.kind, Contrast.kind, Saturation.kind]
    guard let kind = kinds.first(where: { $0.name == name }) else {
      let angle = try interpreter.coerce(given, to: .named("Angle"), in: interpreter.fileScope)
      guard case .tuple(let units) = angle, let degrees = units["degrees"] else {
        throw interpreter.mismatch(angle, "an angle")
      }
      return Part(
        HueRotation.kind, [HueRotation.angle.name: try value(degrees, of: HueRotation.angle)])
    }
    let amount = kind.parameters[0]
    return Part(kind, [amount.name: try value(given, of: amount)])
  }

  private mutating func scale(_ arguments: List) throws {
    let parameters: [String?: Parameter] = [nil: Layer.scale, "x": Layer.scaleX, "y": Layer.scaleY]
    for (index, given) in arguments.items.enumerated() {
      guard let parameter = parameters[arguments.label(index)] else {
        throw interpreter.fault("Glaze scales a layer only about its centre")
      }
      if layer.settings.gives(parameter) { wrap() }
      layer.settings[parameter] = try value(given, of: parameter)
    }
  }

  private func content(of arguments: List, in scope: Scope) throws -> Datum {
    let value = try interpreter.first(of: arguments)
    guard case .function = value else { return value }
    return try interpreter.invoke(value, List(), in: scope)
  }

  private mutating func frame(_ arguments: List) throws {
    let sides = try ["Width", "Height"].map { side -> Value in
      guard let given = arguments[side.lowercased()] ?? arguments["max" + side], !given.isNone
      else {
        return .number(Layer.allTheRoom)
      }
      // Only a view's surroundings, such as a `GeometryReader`, know these.
      if case .unknown(let fault) = given,
        fault.missingName?.hasSuffix(".size." + side.lowercased()) == true
      {
        return .number(Layer.allTheRoom)
      }
      let length = try interpreter.real(given)
      return try interpreter.value(
        length.constant.map { Formula(min($0, Layer.allTheRoom)) } ?? length,
        within: Parameter.anyLength)
    }
    Self.propose(sides, to: &layer)
  }

  /// A side that an inner frame has fixed stays as it is.
  private static func propose(_ sides: [Value], to layer: inout Layer) {
    guard layer.paint != nil else {
      for index in layer.layers.indices { propose(sides, to: &layer.layers[index]) }
      return
    }
    let all = Value.number(Layer.allTheRoom)
    let size = zip(layer.settings[Layer.size]?.list ?? [all, all], sides).map {
      $0 == all ? $1 : $0
    }
    layer.settings[Layer.size] = size == [all, all] ? nil : .list(size)
  }

  private mutating func clip(to value: Datum) throws {
    let refusal = interpreter.fault(
      "only a rectangle, rounded rectangle, circle, ellipse or capsule can clip")
    guard let symbol = value.symbol, symbol.links.count == 1 else { throw refusal }
    let kind: Kind
    switch symbol.name.lowercased() {
    case "rect", "rectangle", "roundedrectangle":
      kind = symbol.arguments.count == 0 ? Rectangle.kind : RoundedRectangle.kind
    case "circle": kind = Circle.kind
    case "ellipse": kind = Ellipse.kind
    case "capsule": kind = Capsule.kind
    default: throw refusal
    }
    let shape = try part(kind, symbol.arguments)
    if layer.shape != nil || !layer.effects.isEmpty || layer.isTransformed { wrap() }
    if layer.paint == nil || kind != Rectangle.kind { layer.shape = shape }
  }

  /// A shape or effect whose parameters have SwiftUI's labels.
  private func part(_ kind: Kind, _ arguments: List) throws -> Part {
    var part = Part(kind)
    for (label, given) in zip(arguments.labels, arguments.items) {
      guard let parameter = label.flatMap({ kind[$0] }) else {
        throw interpreter.fault("Glaze's \(kind.name) has no '\(label ?? "_"):'")
      }
      part[parameter] = try value(given, of: parameter)
    }
    return part
  }

  private func value(_ given: Datum, of parameter: Parameter) throws -> Value {
    switch parameter.type {
    case .color:
      return try color(given)
    case .flag:
      return .flag(try interpreter.fixedTruth(given))
    case .choice(let names):
      guard let name = given.symbol?.name, names.contains(name) else {
        throw interpreter.mismatch(given, parameter.type.noun)
      }
      return .text(name)
    default:
      return try interpreter.value(interpreter.real(given), within: parameter.limits)
    }
  }

  private func color(_ value: Datum) throws -> Value {
    let tint = try interpreter.color(value)
    if let gap = tint.gap { throw gap }
    return try interpreter.value(tint)
  }
}

extension Layer {
  /// The parts of a group that is one view with a colour behind it, as `.background` makes.
  var backdrop: (color: Value, content: Layer)? {
    guard layers.count == 2, layers[0].paint?.kind == FlatColor.kind, layers[0].shape == nil,
      layers[0].effects.isEmpty, layers[0].mask == nil,
      layers[0].settings.values.keys.allSatisfy({ $0 == Layer.size.name }),
      layers[0].settings[Layer.size] == layers[1].innermost.settings[Layer.size],
      let color = layers[0].paint?[FlatColor.color]
    else { return nil }
    return (color, layers[1])
  }

  var fillsItsRoom: Bool { settings[Layer.size] == nil && layers.allSatisfy(\.fillsItsRoom) }

  fileprivate var isBare: Bool { shape == nil && effects.isEmpty && settings.values.isEmpty }
  private var innermost: Layer { layers.last?.innermost ?? self }
}
