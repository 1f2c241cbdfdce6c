# A pod with no placement.
{}
