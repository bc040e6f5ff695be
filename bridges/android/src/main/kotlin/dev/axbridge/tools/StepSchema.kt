package dev.axbridge.tools

import dev.axbridge.ToolProfile

internal fun ToolProfile.stepSchemaFor(text: String): String {
    val refs = OFFERED_REF.findAll(text).map { it.groupValues[1] }.filter(String::isNotEmpty).toSet()
    return if (refs.isEmpty()) {
        stepSchemaWithoutRefs
    } else {
        stepSchema.replace(
            REFS_MARK,
            refs.joinToString(",") {
                "\"$it\""
            },
        )
    }
}
