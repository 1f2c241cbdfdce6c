# An empty document.
{}
