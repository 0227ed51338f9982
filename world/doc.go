// Package world turns assertion sentences into kinds, instances, properties,
// variables and relationships, and completes the model that they describe.
//
// Every sentence is first offered to the Readers, which take the special
// forms. What is left is divided at its verb into a clause, and each side is
// diagrammed as a list of terms: a head, such as a name or a kind, with any
// adjectives, relationships and property settings. New names are created at
// once, in source order, since later sentences depend on them. Everything else
// waits until all names exist, and becomes an inference with a certainty.
//
// "The lamp is a lit device on the desk" has the terms "lamp", a new name, and
// "device", a kind with the adjective "lit" and a support relationship. The
// lamp is created as a device, which applies any sentence about every device.
// Later the desk is found to be a supporter, and "lit" is inferred as certain.
//
// This package is internal to nib and is not offered as an API.
package world
