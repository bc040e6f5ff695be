import Foundation

/// The controls in view, to draw on a screenshot. Lengths are in CSS pixels.
struct Marks: Sendable {
    struct Box: Sendable {
        let ref: String
        let frame: CGRect
        let rgb: Int
    }

    private static let colours = [0xC2185B, 0x1565C0, 0x2E7D32, 0x6A1B9A, 0xBF360C, 0x00695C]
    let viewport: CGRect
    let boxes: [Box]

    /// Of a snapshot that was taken with bounds.
    init?(_ snapshot: Snapshot) {
        guard let size = snapshot.viewport, size.width >= 1, size.height >= 1 else { return nil }
        let screen = CGRect(x: 0, y: 0, width: size.width, height: size.height)
        viewport = screen
        boxes = snapshot.nodes().filter { $0.interactive && !$0.state.offscreen }.enumerated().compactMap {
            index, node in
            guard let ref = node.ref, let box = node.bounds else { return nil }
            let frame = CGRect(x: box.x, y: box.y, width: box.width, height: box.height).intersection(screen)
            return frame.isEmpty ? nil : Box(ref: ref, frame: frame, rgb: Self.colours[index % Self.colours.count])
        }
    }
}
