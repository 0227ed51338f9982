package remote

import "nib/target/blorb"

// Offer tells the page where the pictures and sounds lie in the blorb, of which it has its own copy.
func (s *Screen) Offer(file *blorb.File) {
	const chunkHeader = 8
	for _, resource := range file.Resources {
		if resource.Usage != blorb.Picture && resource.Usage != blorb.Sound {
			continue
		}
		chunk := resource.Chunk
		medium := Medium{
			Sound: resource.Usage == blorb.Sound, Number: resource.Number, Description: file.Description(resource),
			Start: chunk.Offset + chunkHeader, End: chunk.Offset + chunkHeader + len(chunk.Data),
		}
		if chunk.Name == "FORM" { // an AIFF file is the whole chunk
			medium.Start = chunk.Offset
		}
		s.next.Media = append(s.next.Media, medium)
	}
}
