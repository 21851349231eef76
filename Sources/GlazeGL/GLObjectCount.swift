import Synchronization

/// How many GL objects this module's types own, in all contexts. A leak shows as a rise.
package enum GLObjectCount {
  private static let count = Atomic(0)

  package static var current: Int { count.load(ordering: .relaxed) }

  static func add(_ change: Int) { count.add(change, ordering: .relaxed) }
}

/// Makes one object with a `glGen…` function, and counts it.
func generate(_ function: (Int32, UnsafeMutablePointer<UInt32>?) -> Void) -> UInt32 {
  var name: UInt32 = 0
  function(1, &name)
  GLObjectCount.add(1)
  return name
}

func delete(_ name: UInt32, with function: (Int32, UnsafePointer<UInt32>?) -> Void) {
  withUnsafePointer(to: name) { function(1, $0) }
  GLObjectCount.add(-1)
}
