import Synchronization

/// Arrays that an encoder has finished with. A new one the size of a frame comes as fresh pages from
/// the system, and faulting those in costs more than drawing them.
final class SpareBuffers: Sendable {
  private let buffers = Mutex<[[UInt8]]>([])

  /// The oldest, whose encoder has surely let go of it. It is empty if there is none.
  func take() -> [UInt8] { buffers.withLock { $0.isEmpty ? [] : $0.removeFirst() } }

  func giveBack(_ buffer: [UInt8]) { buffers.withLock { $0.append(buffer) } }
}
