// Every length is in CSS pixels, and every place is in the top viewport.

public struct Bounds: Sendable, Hashable {
    public let x, y, width, height: Double

    init(_ wire: Record) throws {
        x = try wire.required("x", Record.number)
        y = try wire.required("y", Record.number)
        width = try wire.required("width", Record.number)
        height = try wire.required("height", Record.number)
    }
}

public struct Point: Sendable, Hashable {
    public let x, y: Double

    init(_ wire: Record) throws {
        x = try wire.required("x", Record.number)
        y = try wire.required("y", Record.number)
    }
}

public struct Viewport: Sendable, Hashable {
    public let width, height, scrollX, scrollY, pageWidth, pageHeight: Double

    init(_ wire: Record) throws {
        width = try wire.number("width") ?? 0
        height = try wire.number("height") ?? 0
        scrollX = try wire.number("scrollX") ?? 0
        scrollY = try wire.number("scrollY") ?? 0
        pageWidth = try wire.number("pageWidth") ?? 0
        pageHeight = try wire.number("pageHeight") ?? 0
    }
}
