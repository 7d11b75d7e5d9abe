"""The figures of each way to play. A mode never looks inside a grid."""
