package scheduler

// A Handle holds a Cluster within a public type, without showing it there.
type Handle struct{ cluster *Cluster }

// Handle returns a handle to embed.
func (c *Cluster) Handle() Handle { return Handle{c} }

func (h Handle) handle() Handle { return h }

// Of returns the cluster of a type that embeds a Handle. That of a nil pointer,
// or of a zero Handle, is empty.
func Of[T interface{ handle() Handle }](holder *T) *Cluster {
	if holder == nil || (*holder).handle().cluster == nil {
		return New(Objects{})
	}
	return (*holder).handle().cluster
}

func (h *Handle) set(c *Cluster) { h.cluster = c }

// Set is the inverse of [Of], so that a public type can answer for a fork.
func Set(holder interface{ set(*Cluster) }, c *Cluster) { holder.set(c) }
