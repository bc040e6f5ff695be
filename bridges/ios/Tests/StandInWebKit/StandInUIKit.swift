// A stand-in, not UIKit: the drawing calls that the adapter gets through `import WebKit`. Nothing here ever runs.
import Foundation

public final class UIImage {
    public var size: CGSize { fatalError() }
    public var scale: CGFloat { fatalError() }
    public func pngData() -> Data? { fatalError() }
    public func draw(in rect: CGRect) {}
}

public class UIColor {
    public class var white: UIColor { fatalError() }
    public class var black: UIColor { fatalError() }
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {}
    public func setStroke() {}
    public func setFill() {}
}

public struct UIEdgeInsets {}

extension CGRect {
    public func inset(by insets: UIEdgeInsets) -> CGRect { fatalError() }
}

@MainActor
public class UIScrollView {
    public var adjustedContentInset: UIEdgeInsets { fatalError() }
}

public class UIFont {
    public class func systemFont(ofSize fontSize: CGFloat) -> UIFont { fatalError() }
}

public class UIBezierPath {
    public init(rect: CGRect) {}
    public func stroke() {}
    public func fill() {}
}

public class UIGraphicsImageRendererContext {}

public class UIGraphicsImageRendererFormat {
    public var scale: CGFloat = 1
    public init() {}
}

public class UIGraphicsImageRenderer {
    public init(size: CGSize, format: UIGraphicsImageRendererFormat) {}
    public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage { fatalError() }
    public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data { fatalError() }
}

extension NSAttributedString.Key {
    public static var font: Self { fatalError() }
    public static var foregroundColor: Self { fatalError() }
    public static var backgroundColor: Self { fatalError() }
}

extension NSAttributedString {
    public func size() -> CGSize { fatalError() }
    public func draw(at point: CGPoint) {}
}
