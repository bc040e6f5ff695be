#if canImport(WebKit)
    import Foundation
    import WebKit

    #if os(macOS)
        private typealias Colour = NSColor
        private typealias Font = NSFont
        private typealias Path = NSBezierPath

        /// Carries an image off the main thread, for encoding. Nothing else holds the image.
        struct Picture: @unchecked Sendable {
            let image: NSImage

            func masked(_ masks: Masks, uncovered: CGRect) -> Picture {
                let painted = NSImage(size: image.size, flipped: true) { frame in
                    image.draw(in: frame)
                    masks.paint(in: frame, uncovered: uncovered)
                    return true
                }
                return Picture(image: painted)
            }

            func png(with marks: Marks?) -> Data? {
                let marked = marks.map { marks in
                    NSImage(size: marks.size(for: image.size), flipped: true) { frame in
                        image.draw(in: frame)
                        marks.draw()
                        return true
                    }
                }
                let bitmap = (marked ?? image).tiffRepresentation.flatMap(NSBitmapImageRep.init(data:))
                return bitmap?.representation(using: .png, properties: [:])
            }
        }
    #else
        private typealias Colour = UIColor
        private typealias Font = UIFont
        private typealias Path = UIBezierPath
        private let maxPixelsWide: CGFloat = 780

        /// Carries an image off the main thread, for encoding. A `UIImage` is immutable.
        struct Picture: @unchecked Sendable {
            let image: UIImage

            func masked(_ masks: Masks, uncovered: CGRect) -> Picture {
                let frame = CGRect(origin: .zero, size: image.size)
                let format = UIGraphicsImageRendererFormat()
                format.scale = image.scale
                let painted = UIGraphicsImageRenderer(size: frame.size, format: format).image { _ in
                    image.draw(in: frame)
                    masks.paint(in: frame, uncovered: uncovered)
                }
                return Picture(image: painted)
            }

            func png(with marks: Marks?) -> Data? {
                guard let marks else { return image.pngData() }
                let size = marks.size(for: image.size)
                let format = UIGraphicsImageRendererFormat()
                format.scale = min(image.scale * image.size.width, maxPixelsWide) / size.width
                return UIGraphicsImageRenderer(size: size, format: format).pngData { _ in
                    image.draw(in: CGRect(origin: .zero, size: size))
                    marks.draw()
                }
            }
        }
    #endif

    extension WKWebView {
        /// The part of the view that no bar or notch covers, from its top left corner.
        var uncoveredArea: CGRect {
            #if os(macOS)
                return CGRect(origin: .zero, size: bounds.size)
            #else
                return CGRect(origin: .zero, size: bounds.size).inset(by: scrollView.adjustedContentInset)
            #endif
        }
    }

    extension Masks {
        /// A page may be laid out in the whole view or in its uncovered part, so each mask spans both places.
        fileprivate func paint(in picture: CGRect, uncovered: CGRect) {
            Colour.black.setFill()
            for (whole, inset) in zip(frames(in: picture), frames(in: uncovered)) {
                Path(rect: whole.union(inset)).fill()
            }
        }
    }

    extension Marks {
        /// A picture's size in CSS pixels.
        fileprivate func size(for picture: CGSize) -> CGSize {
            CGSize(width: viewport.width, height: picture.height * viewport.width / max(picture.width, 1))
        }

        fileprivate func draw() {
            for box in boxes {
                box.colour.setStroke()
                Path(rect: box.frame).stroke()
            }
            // After all boxes, so that no box strikes a label through.
            for box in boxes {
                let label = NSAttributedString(
                    string: box.ref,
                    attributes: [
                        .font: Font.systemFont(ofSize: 11), .foregroundColor: Colour.white,
                        .backgroundColor: box.colour,
                    ])
                let size = label.size()
                label.draw(
                    at: CGPoint(
                        x: min(box.frame.minX, viewport.width - size.width), y: max(box.frame.minY - size.height, 0)))
            }
        }
    }

    extension Marks.Box {
        fileprivate var colour: Colour {
            func part(_ shift: Int) -> CGFloat { CGFloat((rgb >> shift) & 255) / 255 }
            return Colour(red: part(16), green: part(8), blue: part(0), alpha: 1)
        }
    }
#endif
