package rule

// A Caveat names something that can change a pod's fate and is not judged. Package
// fit has the same values, and says what each means.
type Caveat string

// The caveats of a scheduling cycle.
const (
	CaveatVolumes           Caveat = "Volumes"
	CaveatResourceClaims    Caveat = "ResourceClaims"
	CaveatPreemption        Caveat = "Preemption"
	CaveatOtherScheduler    Caveat = "OtherScheduler"
	CaveatKubelet           Caveat = "Kubelet"
	CaveatRuntimeClass      Caveat = "RuntimeClass"
	CaveatAdmission         Caveat = "Admission"
	CaveatSchedulingGates   Caveat = "SchedulingGates"
	CaveatNamespaceLabels   Caveat = "NamespaceLabels"
	CaveatLaterVersion      Caveat = "LaterVersion"
	CaveatInvalidPreference Caveat = "InvalidPreference"
)

// The caveats that leave it unproven whether a pod will ever fit.
const (
	CaveatExtendedResources Caveat = "ExtendedResources"
	CaveatStartingNodes     Caveat = "StartingNodes"
	CaveatUnboundPods       Caveat = "UnboundPods"
	CaveatSearchLimit       Caveat = "SearchLimit"
)
