/// How a stack's length is shared among its children.
///
/// Those with a size of their own take it, and the others share the rest equally. As in SwiftUI,
/// spacers give way to those: they grow past their minimum only where nothing else can.
struct StackShares {
  /// What no child takes. It is negative where they overflow the stack.
  private(set) var leftOver: Double
  private let axis: Int
  /// The length of each flexible child that is not a spacer.
  private var flexibleLength = 0.0
  /// The length of each spacer whose minimum is less.
  private var spacerLength = 0.0

  init(of stack: Node, along axis: Int, in frame: borrowing Frame) {
    self.axis = axis
    leftOver =
      frame.size(of: stack)[axis] - frame.number(stack.spacing) * Double(stack.children.count - 1)
    var flexibleCount = 0.0
    var hasSpacers = false
    for child in stack.children {
      let demand = frame.demand(of: child)[axis]
      if demand.isFinite {
        leftOver -= demand
      } else if let minimum = Self.minimum(ofSpacer: child, along: axis, in: frame) {
        leftOver -= minimum
        hasSpacers = true
      } else {
        flexibleCount += 1
      }
    }
    guard leftOver > 0, flexibleCount > 0 || hasSpacers else { return }
    if flexibleCount > 0 {
      flexibleLength = leftOver / flexibleCount
    } else {
      spacerLength = levelOfSpacers(in: stack, frame: frame)
    }
    leftOver = 0
  }

  func length(of child: Node, in frame: borrowing Frame) -> Double {
    let demand = frame.demand(of: child.index)[axis]
    guard demand.isInfinite else { return demand }
    let minimum = Self.minimum(ofSpacer: child.index, along: axis, in: frame)
    return minimum.map { max($0, spacerLength) } ?? flexibleLength
  }

  /// Nil unless the node is a spacer that can grow.
  private static func minimum(ofSpacer index: Int, along axis: Int, in frame: borrowing Frame)
    -> Double?
  {
    let node = frame.compiled.nodes[index]
    guard node.spacer.isGiven, frame.demand(of: index)[axis].isInfinite else { return nil }
    let padding = frame.padding(of: node)
    return max(frame.number(node.spacer) + padding.before[axis] + padding.after[axis], 0)
  }

  /// The length to which the shorter spacers must grow to use up what is left over. Each round
  /// leaves out the spacers whose minimum is above the last round's answer.
  private func levelOfSpacers(in stack: Node, frame: borrowing Frame) -> Double {
    var level = Double.infinity
    while true {
      var total = leftOver
      var count = 0.0
      for child in stack.children {
        guard let minimum = Self.minimum(ofSpacer: child, along: axis, in: frame), minimum <= level
        else { continue }
        total += minimum
        count += 1
      }
      guard total / count < level else { return level }
      level = total / count
    }
  }
}
