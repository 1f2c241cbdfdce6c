package object

// AnnotationPrefix starts the keys of the library's annotations. Users store those, so
// their keys and formats never change.
const AnnotationPrefix = "podplacement.podplacement.github.io/"

// ReleasedAtAnnotation holds, in RFC 3339 form, the time at which a suspended Job or gated Pod was released.
const ReleasedAtAnnotation = AnnotationPrefix + "released-at"
