(** The bound of tripwire.md, for [n] honest senders and [w] trip wires. *)
Require Import Sums.
Set Implicit Arguments.
Unset Strict Implicit.

Definition falling (R : ringType) (x : R) (count : nat) : R := prod count (fun i => x - i%:R)%R.

(** The numerator and the denominator of delta_k. *)
Definition delta (R : ringType) (n w : R) (k : nat) : R * R := (falling n k.+1, falling (n + w)%R k.+1).

Lemma ffact_add t a b : t ^_ (a + b) = t ^_ a * (t - a) ^_ b.
Proof. by elim: b => [|b IH]; rewrite ?addn0 ?muln1 // addnS !ffactnSr IH subnDA mulnA. Qed.

Theorem delta_product (R : comRingType) n w k :
  delta (n%:R : R)%R w%:R%R k = ((n ^_ k.+1)%:R, ((n + w) ^_ k.+1)%:R)%R.
Proof.
suff E t a : falling (t%:R : R)%R a = (t ^_ a)%:R%R by rewrite /delta -natrD !E.
elim: a => // a IH; rewrite /falling prodS -/(falling _ a) IH ffactnSr natrM.
by case: (leqP a t) => [/natrB->|/ffact_small->]; rewrite ?mul0r.
Qed.

(** Of all the places that the trip wires may have, the share delta_k misses [k + 1] given entries. *)
Theorem trip_wires n w k (changed : {set 'I_(n + w)}) : #|changed| = k.+1 ->
  #|[set wires : {set 'I_(n + w)} | [disjoint wires & changed] & #|wires| == w]| * (n + w) ^_ k.+1
  = n ^_ k.+1 * #|[set wires : {set 'I_(n + w)} | #|wires| == w]|.
Proof.
move=> size; under eq_finset do rewrite disjoints_subset.
rewrite cards_draws card_draws cardsCs setCK size card_ord; apply/eqP.
rewrite -(eqn_pmul2r (fact_gt0 w)) mulnAC -[X in _ == X]mulnA !bin_ffact mulnC -ffact_add.
by rewrite (addnC k.+1) ffact_add addnK mulnC.
Qed.

(** The same fraction in [w] factors, which is quicker where [w] is the smaller. *)
Theorem delta_symmetric n w k : n ^_ k.+1 * (n + w) ^_ w = (n + w - k.+1) ^_ w * (n + w) ^_ k.+1.
Proof. by rewrite [RHS]mulnC -ffact_add (addnC k.+1) ffact_add addnK mulnC. Qed.

(** So an upper bound on the honest senders gives an upper bound on the risk. *)
Theorem delta_grows n w k : n ^_ k.+1 * (n.+1 + w) ^_ k.+1 <= n.+1 ^_ k.+1 * (n + w) ^_ k.+1.
Proof.
elim: k.+1 => // a IH; rewrite !ffactnSr mulnACA [X in _ <= X]mulnACA leq_mul //.
by case: (leqP a n) => [/subnKC <-|/ltnW/eqP->//]; move: (n - a) => b; nia.
Qed.
