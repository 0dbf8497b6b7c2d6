(** Proofs of decryption and their compact relatives. The key is [x *: g]. *)
Require Import Equations Coins.
Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

Section Decryption.
Variables (F : fieldType) (V : lmodType F) (g : V) (x : F).
Hypothesis generator : g != 0.

Lemma logarithm a b : a *: g = b *: g -> a = b.
Proof. by move/eqP; rewrite -subr_eq0 -scalerBl scaler_eq0 (negbTE generator) orbF subr_eq0 => /eqP. Qed.

Theorem schnorr_complete k c : schnorr g (x *: g) c (k - c * x) = k *: g.
Proof. by rewrite /schnorr; module. Qed.

Theorem schnorr_sound (y : V) c r c' r' :
  c != c' -> schnorr g y c r = schnorr g y c' r' -> y = ((c - c')^-1 * (r' - r)) *: g.
Proof.
rewrite /schnorr => apart same.
have E : c *: y + 0 = r' *: g + c' *: y - r *: g by rewrite -same; module.
by rewrite {1}(two_replies apart E erefl); module.
Qed.

Theorem chaum_pedersen_complete (u : V) k c :
  chaum_pedersen g (x *: g) u (x *: u) c (k - c * x) = (k *: g, k *: u).
Proof. by congr (_, _); rewrite /schnorr; module. Qed.

(** For a false claim, one commitment fits at most one challenge. *)
Theorem chaum_pedersen_sound (u w : V) c r c' r' : w != x *: u ->
  chaum_pedersen g (x *: g) u w c r = chaum_pedersen g (x *: g) u w c' r' -> c = c'.
Proof.
move=> wrong [same_a same_b]; apply: contraNeq wrong => apart; apply/eqP.
have E : c *: w + 0 = r' *: u + c' *: w - r *: u by rewrite -[_ + c' *: w]same_b /schnorr; module.
by rewrite (two_replies apart E erefl) (logarithm (schnorr_sound apart same_a)); module.
Qed.

Theorem exponentiation_complete (B : V) k e : exponentiation B (x *: B) e (k + e * x) = k *: B.
Proof. by rewrite /exponentiation; module. Qed.

Lemma same_nonce r e z e' z' :
  exponentiation g (r *: g) e z = exponentiation g (r *: g) e' z' -> z = z' + (e - e') * r.
Proof.
move=> same; apply: logarithm.
have -> : z *: g = exponentiation g (r *: g) e z + e *: (r *: g) by rewrite /exponentiation; module.
by rewrite same /exponentiation; module.
Qed.

Lemma same_challenge (D A B : V) e e' : D != 0 -> A = B -> A - B = (e - e') *: D -> e = e'.
Proof. by move=> nonzero -> /esym/eqP; rewrite subrr scaler_eq0 (negbTE nonzero) orbF subr_eq0 => /eqP. Qed.

Theorem exponentiation_sound (B Y : V) e z e' z' : x *: B != Y ->
  exponentiation g (x *: g) e z = exponentiation g (x *: g) e' z' ->
  exponentiation B Y e z = exponentiation B Y e' z' -> e = e'.
Proof.
rewrite -subr_eq0 => wrong /same_nonce -> same; apply: (same_challenge wrong same).
by rewrite /exponentiation; module.
Qed.

Theorem equal_plaintexts_complete (h w M : V) r_0 r_1 k_0 k_1 e :
  equal_plaintexts g h (r_0 *: g) (r_0 *: h + M) w (r_1 *: g) (r_1 *: w + M) e (k_0 + e * r_0) (k_1 + e * r_1)
  = (k_0 *: g, k_1 *: g, k_0 *: h - k_1 *: w).
Proof. by congr (_, _, _); rewrite /exponentiation; module. Qed.

Theorem equal_plaintexts_sound (h b w v : V) r_0 r_1 e z_0 z_1 e' z_0' z_1' : v - r_1 *: w != b - r_0 *: h ->
  equal_plaintexts g h (r_0 *: g) b w (r_1 *: g) v e z_0 z_1
  = equal_plaintexts g h (r_0 *: g) b w (r_1 *: g) v e' z_0' z_1' -> e = e'.
Proof.
rewrite -subr_eq0 => wrong [/same_nonce -> /same_nonce -> same].
by apply: (same_challenge wrong same); module.
Qed.

Theorem DP_complete (u M : V) t k :
  holds (DP_KEY g (x *: g) (t *: g) k (t + k * x)) /\
  holds (DP_PLAINTEXT u (M + x *: u) M (t *: u) k (t + k * x)).
Proof. by split; rewrite /holds /=; module. Qed.

Theorem DP_sound (u v M a b : V) k s k' s' : M != v - x *: u ->
  holds (DP_KEY g (x *: g) b k s) -> holds (DP_PLAINTEXT u v M a k s) ->
  holds (DP_KEY g (x *: g) b k' s') -> holds (DP_PLAINTEXT u v M a k' s') -> k = k'.
Proof.
rewrite /holds /= => wrong K1 P1 K2 P2.
apply: (@chaum_pedersen_sound u (v - M) k (- s) k' (- s')).
  by apply: contra wrong => /eqP <-; apply/eqP; module.
by congr (_, _); rewrite /schnorr !scaleNr ?K1 ?K2 ?P1 ?P2; module.
Qed.

Section Threshold.
Variables (lambda n : nat) (c : nat -> F) (f : nat -> nat -> V) (a b m : nat -> V).

(** Row [i] as it is claimed, and as the key decrypts it. *)
Definition decrypted (i : nat) : V * V := (m i, b i - x *: a i).

(** Whatever the coefficients [c], at most one challenge passes, unless the batching vector [e]
    is one of the few that [batching] counts. *)
Theorem DEC_sound e yp Bp v k v' k' :
  (forall i, (i < n)%N -> holds (DEC_PLAINTEXTS lambda c f b m i)) ->
  ~ holds (merged n e decrypted) ->
  holds (DEC_KEY lambda c v g (x *: g) yp k) -> holds (DEC_FACTORS lambda n c e v f a Bp k) ->
  holds (DEC_KEY lambda c v' g (x *: g) yp k') -> holds (DEC_FACTORS lambda n c e v' f a Bp k') ->
  v = v'.
Proof.
rewrite /holds /= => plain wrong; set B := dot lambda c (fun l => dot n e (f l)) => K1 F1 K2 F2.
apply: (@chaum_pedersen_sound (dot n e a) (- B) v (inner lambda c k) v' (inner lambda c k')).
  apply/eqP => /(canRL (@opprK _)) factors; apply: wrong.
  have -> : dot n e m = dot n e b + B.
    rewrite /B /dot (eq_sum (fun l _ => scale_sum _ _ _)) sum_swap -sumD; apply: eq_sum => i /plain->.
    by rewrite scalerDr scale_sum; congr (_ + _); apply: eq_sum => l _; module.
  by rewrite factors scale_sum -sumB; apply: eq_sum => i _; module.
by congr (_, _); rewrite /schnorr -?K1 -?K2 -?F1 -?F2; module.
Qed.
End Threshold.

(** The parties [z l] must be distinct as scalars, which needs q above their number. *)
Lemma interpolation lambda (z coefficient : nat -> F) alpha :
  (forall j l, (j < lambda)%N -> (l < lambda)%N -> j != l -> z j != z l) ->
  let share t := sum lambda (fun s => coefficient s * t ^+ s) in
  inner lambda (lagrange GRing.inv alpha lambda z) (fun l => share (z l)) = alpha * share 0.
Proof.
case: lambda => [|d] apart share; first by rewrite /share sum0 mulr0.
pose basis l t := prod d.+1 (fun j => if j == l then 1 else (z j - t) / (z j - z l)).
suff /eqP : sum d.+1 (fun l => share (z l) * basis l 0) - share 0 = 0.
  rewrite subr_eq0 => /eqP <-; rewrite mul_sum; apply: eq_sum => l _.
  by rewrite /lagrange mulrAC -mulrA; congr (_ * (_ * _)); apply: eq_prod => j _; rewrite subr0.
apply: (@many_roots _ (mkseq z d.+1) d (fun t => sum d.+1 (fun l => share (z l) * basis l t) - share t)).
- rewrite map_inj_in_uniq ?iota_uniq // => j l; rewrite !mem_iota /= => lj ll.
  exact/contra_eq/apart.
- apply: degree_minus; apply: degree_sum => l lt; apply: degree_scale.
    have {1}-> : d = count (predC1 l) (iota 0 d.+1).
      have := count_predC (pred1 l) (iota 0 d.+1).
      by rewrite count_uniq_mem ?iota_uniq // mem_iota lt size_iota => -[].
    apply: degree_prod => j; rewrite [predC1 _ _]/=; case: (j == l); first exact: Constant.
    by apply: (@degree_product _ 1 0) (Constant _ _); apply: degree_minus (Constant _ _) (degree_entry _ _).
  rewrite -(subnKC (lt : (l <= d)%N)); apply: degree_more; elim: (l) => [|s IH]; first exact: Constant.
  by apply: Same (Raise 0 IH) => y; rewrite exprS.
- by rewrite size_mkseq.
move=> t /mapP[k]; rewrite mem_iota /= => lt ->; rewrite (sum_only lt) => [|l ll other].
  rewrite /basis prod_one ?mulr1 ?subrr // => j lj; case: ifPn => // ne.
  by rewrite divff // subr_eq0 apart.
by rewrite /basis (prod_zero lt) ?mulr0 // eq_sym (negbTE other) subrr mul0r.
Qed.

(** The secret [x] is the constant term of the polynomial that gives each party its share. *)
Theorem DEC_complete lambda n (z coefficient t e : nat -> F) alpha (a b : nat -> V) v :
  (forall j l, (j < lambda)%N -> (l < lambda)%N -> j != l -> z j != z l) -> alpha != 0 ->
  let share y := sum lambda (fun s => coefficient s * y ^+ s) in
  x = share 0 ->
  let c := lagrange GRing.inv alpha lambda z in
  let part l := - (share (z l) / alpha) in
  let f l i := part l *: a i in
  let k l := v * part l + t l in
  [/\ holds (DEC_KEY lambda c v g (x *: g) (fun l => t l *: g) k),
      holds (DEC_FACTORS lambda n c e v f a (fun l => t l *: dot n e a) k)
    & forall i, holds (DEC_PLAINTEXTS lambda c f b (fun i => b i - x *: a i) i)].
Proof.
move=> apart nonzero share secret c part f k.
have parts : inner lambda c part = - x.
  rewrite secret -[share 0](mulKf nonzero) -(interpolation coefficient alpha apart) -mulNr mul_sum.
  by apply: eq_sum => l _; rewrite /part -/c -/(share _); move: (c l) (share _) alpha^-1 => *; algebra.
have along (r : nat -> F) (X : V) : dot lambda c (fun l => r l *: X) = inner lambda c r *: X.
  by rewrite sum_scale; apply: eq_sum => l _; rewrite scalerA.
have replies : inner lambda c k = v * - x + inner lambda c t.
  by rewrite -parts mul_sum -sumD; apply: eq_sum => l _; rewrite /k; algebra.
split=> [||i]; rewrite /holds /= ?replies !along ?parts; try by module.
have -> : dot lambda c (fun l => dot n e (f l)) = dot lambda c (fun l => part l *: dot n e a).
  by apply: eq_dot => l _; split=> //; rewrite scale_sum; apply: eq_sum => i _; rewrite /f; module.
by rewrite along parts; module.
Qed.
End Decryption.

Section Ballots.
Variables (F : fieldType) (V : lmodType F) (g : V).
Hypothesis generator : g != 0.

(** Claim [j] is that the ciphertext with the randomness [x j] holds [m j]. If all are false, one set
    of commitments fits at most one sum of challenges. *)
Theorem range_sound (K base : V) (beta : nat -> V) n (m : nat -> nat) (x c r c' r' : nat -> F) :
  (forall j, (j < n)%N -> beta j != x j *: K + (m j)%:R *: base) ->
  (forall j, (j < n)%N -> range_branch g K base (x j *: g) (beta j) (m j) (c j) (r j)
                        = range_branch g K base (x j *: g) (beta j) (m j) (c' j) (r' j)) ->
  sum n c = sum n c'.
Proof.
move=> wrong same; apply: eq_sum => j lt.
by apply: (chaum_pedersen_sound generator _ (same j lt)); rewrite subr_eq wrong.
Qed.

(** For the plaintext [M], the prover sends a secret power [w] of it. *)
Theorem nonzero_complete (y M : V) x w k l c :
  nonzero g y (x *: g) (x *: y + M) (w *: M) c (k - c * w) (l + c * w * x)
  = nonzero g y (x *: g) (x *: y + M) 0 0 k l.
Proof. by congr (_, _); module. Qed.

(** If the ciphertext holds the neutral element and [A] is not that, one pair fits at most one challenge. *)
Theorem nonzero_sound (y A : V) x c r s c' r' s' : A != 0 ->
  nonzero g y (x *: g) (x *: y) A c r s = nonzero g y (x *: g) (x *: y) A c' r' s' -> c = c'.
Proof.
have merge (u : V) a b : a *: (x *: u) + b *: u = (a * x + b) *: u by module.
rewrite /nonzero !merge => other [/(logarithm generator) ->] /addrI.
exact: logarithm.
Qed.
End Ballots.
