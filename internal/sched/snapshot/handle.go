package snapshot

// A Handle holds a Snapshot within a public type, without showing it there.
type Handle struct{ snapshot *Snapshot }

// Handle returns a handle to embed.
func (s *Snapshot) Handle() Handle { return Handle{s} }

func (h Handle) handle() Handle { return h }

func (h *Handle) set(s *Snapshot) { h.snapshot = s }

// Of returns the snapshot of a type that embeds a Handle. That of a nil pointer,
// or of a zero Handle, is empty.
func Of[T interface{ handle() Handle }](holder *T) *Snapshot {
	if holder == nil || (*holder).handle().snapshot == nil {
		return New(Objects{})
	}
	return (*holder).handle().snapshot
}

// Set is the inverse of [Of], so that a public type can answer for a fork.
func Set(holder interface{ set(*Snapshot) }, s *Snapshot) { holder.set(s) }
