package admission

import (
	"slices"
	"sort"

	corev1 "k8s.io/api/core/v1"
)

// A Ledger follows the use of every namespace's quotas while a simulation creates
// and deletes objects. Give it pods as [Server.Admit] returns them. It is not safe
// for concurrent use.
type Ledger struct {
	server           *Server
	afterTermination bool
	used             map[*quota]corev1.ResourceList
	caveats          []Caveat
}

// Ledger returns a ledger that starts with the use of quotas now.
func (s *Server) Ledger() *Ledger {
	return &Ledger{server: s, used: map[*quota]corev1.ResourceList{}}
}

// LedgerAfterTermination returns a ledger that starts once the cluster's
// terminating pods are gone.
func (s *Server) LedgerAfterTermination() *Ledger {
	l := s.Ledger()
	l.afterTermination = true
	return l
}

// A Batch is some copies of a pod.
type Batch struct {
	Pod   *corev1.Pod
	Count int
}

// Check returns why the pods could not all be created, or nil. A refusal that no
// wait would end comes before [QuotaExceeded].
func (l *Ledger) Check(batches ...Batch) *Refusal {
	var b bill
	for _, batch := range batches {
		if refusal := l.addPods(&b, batch); refusal != nil {
			return refusal
		}
	}
	return l.check(b)
}

// Room returns how many copies of the pod could be created, up to limit.
func (l *Ledger) Room(pod *corev1.Pod, limit int) int {
	return sort.Search(limit, func(n int) bool { return l.Check(Batch{Pod: pod, Count: n + 1}) != nil })
}

// Charge charges for the pods, whether or not quota is left.
func (l *Ledger) Charge(batch Batch) {
	var b bill
	l.addItemsOf(&b, batch)
	l.charge(b, 1)
}

// Create charges for a pod and the claims of its ephemeral volumes, unless it refuses them.
func (l *Ledger) Create(pod *corev1.Pod) *Refusal {
	var b bill
	if refusal := l.addPods(&b, Batch{Pod: pod, Count: 1}); refusal != nil {
		return refusal
	}
	return l.create(b)
}

// CreateClaim charges for a new claim, unless a LimitRange or a quota refuses it.
func (l *Ledger) CreateClaim(claim *corev1.PersistentVolumeClaim) *Refusal {
	if refusal := l.server.checkClaimBounds(claim); refusal != nil {
		return refusal
	}
	var b bill
	l.addItem(&b, claim.Namespace, l.server.claimItem(claim), 1)
	return l.create(b)
}

// CreateObject charges for an object that quotas only count, under a name such as
// "count/replicasets.apps", unless it refuses it.
func (l *Ledger) CreateObject(namespace string, count corev1.ResourceName) *Refusal {
	var b bill
	l.addItem(&b, namespace, item{usage: corev1.ResourceList{count: one()}}, 1)
	return l.create(b)
}

// Release gives back what a pod was charged, once it is gone. The pod is one of the
// cluster's, or one that was charged here. It passes over the cluster's terminating
// pods, which [Server.LedgerAfterTermination] releases.
func (l *Ledger) Release(pod *corev1.Pod) {
	if pod.DeletionTimestamp != nil {
		return
	}
	var b bill
	l.addItemsOf(&b, Batch{Pod: pod, Count: 1})
	l.charge(b, -1)
}

// Caveats returns what could not be judged of the quotas that the calls so far met.
func (l *Ledger) Caveats() []Caveat { return l.caveats }

// A bill is what some objects cost each quota that covers them.
type bill []cost

type cost struct {
	quota   *quota
	amounts corev1.ResourceList
}

func (b *bill) add(q *quota, amounts corev1.ResourceList, times int) {
	i := slices.IndexFunc(*b, func(c cost) bool { return c.quota == q })
	if i < 0 {
		i = len(*b)
		*b = append(*b, cost{quota: q, amounts: corev1.ResourceList{}})
	}
	addTo((*b)[i].amounts, amounts, times)
}

// addPods adds new pods to a bill, unless they are refused however much quota is left.
func (l *Ledger) addPods(b *bill, batch Batch) *Refusal {
	if batch.Count == 0 {
		return nil
	}
	if refusal := l.server.checkLimitedScope(batch.Pod); refusal != nil {
		return refusal
	}
	for _, q := range l.server.quotasIn(orDefault(batch.Pod.Namespace)) {
		if covers, _ := q.covers(item{pod: batch.Pod}); !covers {
			continue
		}
		if refusal := q.checkStated(batch.Pod); refusal != nil {
			return refusal
		}
	}
	for _, claim := range ephemeralClaims(batch.Pod) {
		if refusal := l.server.checkClaimBounds(claim); refusal != nil {
			return refusal
		}
	}
	l.addItemsOf(b, batch)
	return nil
}

func (l *Ledger) addItemsOf(b *bill, batch Batch) {
	if len(l.server.objects.Quotas(orDefault(batch.Pod.Namespace))) == 0 {
		return
	}
	for _, it := range l.server.itemsOf(batch.Pod) {
		l.addItem(b, batch.Pod.Namespace, it, batch.Count)
	}
}

func (l *Ledger) addItem(b *bill, namespace string, it item, count int) {
	for _, q := range l.server.quotasIn(orDefault(namespace)) {
		amounts := q.limited(it.usage)
		if len(amounts) == 0 {
			continue
		}
		covers, unknown := q.covers(it)
		if covers {
			b.add(q, amounts, count)
		} else if unknown != nil {
			l.warn(q.caveat("quota %s has the unknown scope %q with operator %q, so it was left out", q.Name, unknown.ScopeName, unknown.Operator))
		}
	}
}

func (l *Ledger) check(b bill) *Refusal {
	for _, c := range b {
		if refusal := c.quota.checkWhole(c.amounts); refusal != nil {
			return refusal
		}
	}
	for _, c := range b {
		q := c.quota
		if refusal := q.checkLeft(c.amounts, l.usedOf(q)); refusal != nil {
			return refusal
		}
		for name := range c.amounts {
			if !has(q.recorded, name) {
				l.warn(q.caveat("quota %s has not counted its use yet, so only that of the known pods was", q.Name))
			}
		}
	}
	return nil
}

func (l *Ledger) create(b bill) *Refusal {
	refusal := l.check(b)
	if refusal == nil {
		l.charge(b, 1)
	}
	return refusal
}

func (l *Ledger) charge(b bill, sign int) {
	for _, c := range b {
		addTo(l.usedOf(c.quota), c.amounts, sign)
	}
}

// usedOf returns the ledger's own copy of a quota's use.
func (l *Ledger) usedOf(q *quota) corev1.ResourceList {
	if l.used[q] == nil {
		start := q.used
		if l.afterTermination {
			start = q.usedAfterTermination
		}
		l.used[q] = start.DeepCopy()
	}
	return l.used[q]
}

func (l *Ledger) warn(caveat Caveat) {
	if !slices.Contains(l.caveats, caveat) {
		l.caveats = append(l.caveats, caveat)
	}
}
