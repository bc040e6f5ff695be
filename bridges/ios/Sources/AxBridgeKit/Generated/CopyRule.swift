// Generated from protocol/ by `make generate`. Do not edit.

/// Regular expressions that tell whether a match of a secret's value is a copy of it.
enum CopyRule {
    static let shortValue =
        #"^.{1,5}$"#
    static let joinedBefore =
        #"((^|^[^\\]|[^%][^\\])[a-z0-9]|[0-9][.,]|([$€£¥₹₩₽]|\b(usd|eur|gbp|chf|inr|rs|kr))\.?\s?)$"#
    static let joinedAfter =
        #"^([a-z0-9]|[.,][0-9]|\s?([$€£¥₹₩₽円元원]|zł|kč|(usd|eur|gbp|chf|inr|kr)\b))"#
    static let commonValue =
        #"^(.{1,3}|password|secret)$"#
    static let cueBefore =
        #"((cv[vc]2?|csc|pin|code|otp)( is| was)?[\\":=\s]{1,4}|[?&#][a-z0-9_.%-]*=)$"#
    static let keywordKey =
        #"^(role|tag|op|effect|mode|head|note|inputType|unavailable|placement)$"#
}
