(** Chances, as counts of coins. [T] lists the equally likely draws of one coin, with repeats. *)
Require Import Equations.
Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

Section Draws.
Variables (A : Type) (T : seq A).

(** All the ways in which [n] coins can fall. *)
Fixpoint draws (n : nat) : seq (seq A) :=
  if n is m.+1 then [seq t :: x | t <- T, x <- draws m] else [:: [::]].

Lemma size_draws n : size (draws n) = (size T ^ n)%N.
Proof. by elim: n => //= n IH; rewrite size_allpairs IH expnS. Qed.

(** At most the share [m / size T] of all the draws of [n] coins satisfy [P]. *)
Definition rare (m n : nat) (P : pred (seq A)) : bool :=
  (count P (draws n) * size T <= m * size (draws n))%N.

Lemma count_first n (P : pred (seq A)) :
  count P (draws n.+1) = (\sum_(t <- T) count (fun x => P (t :: x)) (draws n))%N.
Proof.
rewrite /=; move: (draws n) => D.
by elim: T => [|t S IH]; rewrite ?big_nil ?big_cons //= count_cat count_map IH.
Qed.

Lemma count_rest n (P : pred (seq A)) :
  count P (draws n.+1) = (\sum_(x <- draws n) count (fun t => P (t :: x)) T)%N.
Proof.
rewrite count_first; under eq_bigr do rewrite -sum1_count big_mkcond.
by rewrite exchange_big; apply: eq_bigr => x _; rewrite -sum1_count [RHS]big_mkcond.
Qed.

Lemma sum_at_most (B : Type) (S : seq B) (f : B -> nat) b :
  (forall x, f x <= b)%N -> (\sum_(x <- S) f x <= b * size S)%N.
Proof. by move=> le; elim: S => [|x S IH]; rewrite ?big_nil ?big_cons //= mulnS leq_add. Qed.

Lemma rare_slices m n (P : pred (seq A)) :
  (forall t, rare m n (fun x => P (t :: x))) -> rare m n.+1 P.
Proof.
move=> each; rewrite /rare count_first big_distrl size_draws expnSr mulnA -size_draws.
exact: sum_at_most.
Qed.

(** It is enough that one coin rarely fits, however the others have fallen. *)
Lemma one_coin (V : zmodType) (In : pred V) (a0 : A) m n k (f : nat -> A -> V) :
  (k < n)%N -> (forall c, count (fun t => In (c + f k t)%R) T <= m)%N ->
  forall c, rare m n (fun x => In (c + sum n (fun i => f i (nth a0 x i)))).
Proof.
elim: n k f => // n IH [|k] f kn few c.
  rewrite /rare count_rest size_draws expnSr mulnA -size_draws leq_mul //.
  apply: sum_at_most => x; under eq_count do rewrite sum_first /= addrA addrAC.
  exact: few.
apply: rare_slices => t; rewrite /rare; under eq_count do rewrite sum_first /= addrA.
exact: (IH k (fun i => f i.+1)).
Qed.
End Draws.

(** No scalar is drawn in more than [mu] ways. If the draws embed in the field, [mu] is 1. *)
Definition spread (F : eqType) (T : seq F) (mu : nat) : Prop := forall x, (count_mem x T <= mu)%N.

Lemma uniq_spread (F : eqType) (T : seq F) : uniq T -> spread T 1.
Proof. by move=> U x; rewrite count_uniq_mem // leq_b1. Qed.

(** The integers below [bound], taken modulo [q], collide at most [bound / q] times, rounded up. *)
Theorem draws_collide q bound :
  (0 < q)%N -> spread [seq (i %% q)%N | i <- iota 0 bound] ((bound + q.-1) %/ q).
Proof.
move=> q0 x; rewrite count_map -size_filter -(size_map (divn^~ q)) -[X in (_ <= X)%N](size_iota 0).
apply: uniq_leq_size => [|j /mapP[i]].
  rewrite map_inj_in_uniq ?filter_uniq ?iota_uniq // => i j.
  rewrite !mem_filter /= => /andP[/eqP ri _] /andP[/eqP rj _] same.
  by rewrite (divn_eq i q) (divn_eq j q) ri rj same.
rewrite mem_filter !mem_iota /= => /andP[_ lt] ->; rewrite leq_divRL // mulSn.
by have := leq_trunc_div i q; move: (i %/ q * q)%N => ?; lia.
Qed.

(** The same for scalars, which is the form that the bounds below take. *)
Theorem scalars_collide (F : fieldType) q bound : q \in [char F] ->
  spread [seq i%:R : F | i <- iota 0 bound] ((bound + q.-1) %/ q).
Proof.
move=> C x; have [/mapP[j _ ->]|/count_memPn->//] := boolP (x \in [seq i%:R | i <- iota 0 bound]).
apply: leq_trans (draws_collide bound (prime_gt0 (charf_prime C)) (j %% q)%N).
rewrite !count_map; apply: sub_count => i /=.
wlog le : i j / (j <= i)%N => [H|]; last by rewrite eqn_mod_dvd // (dvdn_charf C) natrB // subr_eq0.
by case: (leqP j i) => [/H//|/ltnW/H]; rewrite eq_sym (eq_sym (j %% q)%N).
Qed.

Theorem batching (F : fieldType) (V : lmodType F) (T : seq F) mu n (row : nat -> V * V) k :
  spread T mu -> (k < n)%N -> ~ holds (row k) ->
  rare T mu n (fun t => let sides := merged n (nth 0 t) row in sides.1 == sides.2).
Proof.
move=> S kn /eqP; rewrite -subr_eq0 => wrong.
pose f i (t : F) := t *: ((row i).1 - (row i).2).
have few c : (count (fun t => (c + f k t == 0)%R) T <= mu)%N.
  have [/hasP[t0 _ /eqP fits]|] := boolP (has (fun t => c + f k t == 0) T).
    apply: leq_trans (S t0); apply: sub_count => t /=.
    by rewrite -fits (inj_eq (addrI c)) -subr_eq0 -scalerBl scaler_eq0 (negbTE wrong) orbF subr_eq0.
  by rewrite has_count -eqn0Ngt => /eqP->.
have := @one_coin _ T _ (pred1 0) 0 _ _ _ f kn few 0; congr (_ * _ <= _)%N.
by apply: eq_count => t; rewrite /= add0r -[RHS]subr_eq0 -sumB (eq_sum (fun i _ => scalerBr _ _ _)).
Qed.

(** The product of a random subset of a list with a non-member is a member at most half the time. *)
Theorem batch_membership (V : zmodType) (member : pred V) n (x : nat -> V) k :
  (forall a b, member a -> member b -> member (a - b)) -> (k < n)%N -> ~~ member (x k) ->
  rare [:: false; true] 1 n (fun s => member (sum n (fun i => if nth false s i then x i else 0))).
Proof.
move=> subgroup kn outside; pose f i (b : bool) := if b then x i else 0.
have few c : (count (fun t => member (c + f k t)%R) [:: false; true] <= 1)%N.
  rewrite /= addr0; have := subgroup (c + x k) c; rewrite [_ - c]addrC addKr (negbTE outside).
  by case: (member c); case: (member _) => // /(_ isT isT).
have := @one_coin _ _ _ member false _ _ _ f kn few 0; congr (_ * _ <= _)%N.
by apply: eq_count => t; rewrite add0r.
Qed.

(** * Schwartz-Zippel *)

Section Degree.
Variable F : fieldType.
Implicit Types f g : seq F -> F.

(** [f] is a polynomial function of total degree at most [d] in the entries of its argument. *)
Inductive degree : nat -> (seq F -> F) -> Prop :=
| Constant d c : degree d (fun=> c)
| Plus d f g : degree d f -> degree d g -> degree d (fun x => f x + g x)
| Raise d i f : degree d f -> degree d.+1 (fun x => x`_i * f x)
| Same d f g : f =1 g -> degree d f -> degree d g.

Lemma degree_more d k f : degree d f -> degree (d + k) f.
Proof. by elim=> *; [apply: Constant | apply: Plus | apply: Raise | apply: Same; eassumption]. Qed.

Lemma degree_scale d c f : degree d f -> degree d (fun x => c * f x).
Proof.
elim=> {d f} [d a|d f g _ If _ Ig|d i f _ If|d f g E _ If]; first exact: Constant.
- by apply: Same (Plus If Ig) => x; algebra.
- by apply: Same (Raise i If) => x; algebra.
- by apply: Same If => x; rewrite E.
Qed.

Theorem degree_product d k f g : degree d f -> degree k g -> degree (d + k) (fun x => f x * g x).
Proof.
move=> Df Dg; elim: Df => {d f} [d a|d f h _ If _ Ih|d i f _ If|d f h E _ If].
- by rewrite addnC; apply/degree_more/degree_scale.
- by apply: Same (Plus If Ih) => x; algebra.
- by apply: Same (Raise i If) => x; algebra.
- by apply: Same If => x; rewrite E.
Qed.

Lemma degree_minus d f g : degree d f -> degree d g -> degree d (fun x => f x - g x).
Proof. by move=> Df /(degree_scale (-1)) Dg; apply: Same (Plus Df Dg) => x; algebra. Qed.

Lemma degree_entry i : degree 1 (fun x => x`_i).
Proof. by apply: Same (Raise i (Constant 0 1)) => x; rewrite mulr1. Qed.

Lemma degree_sum d n (f : seq F -> nat -> F) :
  (forall i, (i < n)%N -> degree d (f^~ i)) -> degree d (fun x => sum n (f x)).
Proof. by elim: n => [_|n IH D]; [apply: Constant | apply: Plus (IH _) (D _ _) => // i /ltnW/D]. Qed.

Lemma degree_prod n (d : pred nat) (f : seq F -> nat -> F) :
  (forall i, degree (d i) (f^~ i)) -> degree (count d (iota 0 n)) (fun x => prod n (f x)).
Proof.
move=> D; elim: n => [|n IH]; first exact: Constant.
by rewrite -[in iota _ _]addn1 iotaD count_cat /= addn0; apply: degree_product IH (D n).
Qed.

Lemma degree_zero d f : degree d f -> d = 0%N -> forall x y, f x = f y.
Proof.
elim=> // {d f} [d f g _ If _ Ig|d f g E _ If] d0 x y.
  by rewrite (If d0 x y) (Ig d0 x y).
by rewrite -!E; apply: If.
Qed.

Lemma degree_slice d a f : degree d f -> degree d (fun x => f (a :: x)).
Proof.
elim=> {d f} [d c|d f g _ If _ Ig|d [|i] f _ If|d f g E _ If].
- exact: Constant.
- exact: Plus.
- by rewrite -addn1; apply/degree_more/degree_scale.
- exact: (Raise i If).
- by apply: Same If => x; rewrite E.
Qed.

Lemma degree_quotient d a f : degree d f ->
  exists2 g, degree d.-1 g & forall t x, f (t :: x) = f (a :: x) + (t - a) * g (t :: x).
Proof.
elim=> {d f} [d c|d f h _ [g Dg E] _ [g' Dg' E']|d i f Df [g Dg E]|d f h S _ [g Dg E]].
- by exists (fun=> 0) => *; [apply: Constant | algebra].
- by exists (fun x => g x + g' x) => [|t x]; [apply: Plus | rewrite E (E' t); algebra].
- case: d Df Dg => [|d] Df Dg.
    exists (fun x => (i == 0%N)%:R * f x) => [|t x]; first exact: degree_scale.
    by rewrite (degree_zero Df erefl (t :: x) (a :: x)); case: i => [|i]; rewrite /= ?mul1r ?mul0r; algebra.
  case: i => [|i]; last by exists (fun x => x`_i.+1 * g x) => [|t x]; [apply: Raise | rewrite E /=; algebra].
  exists (fun x => f x + a * g x) => [|t x]; last by rewrite /= (E t); algebra.
  by apply: Plus Df _; rewrite /= -addn1; apply/degree_more/degree_scale.
- by exists g => // t x; rewrite -!S.
Qed.

Lemma often_zero (T : seq F) mu n d f : spread T mu -> degree d f ->
  ~~ rare T (d * mu) n (fun x => f x == 0) -> forall x, size x = n -> f x = 0.
Proof.
move=> S; elim: n d f => [|n IHn] d.
  by move=> f _ + [|//] _; rewrite /rare /=; case: eqP.
elim: d => [|d IHd] f Df often.
  have /hasP[y _ /eqP <-] : has (fun x => f x == 0) (draws T n.+1).
    by rewrite has_count; move: often; rewrite /rare; case: (count _ _).
  by move=> x _; apply: degree_zero Df _ _ _.
have /hasP[a _ /(IHn _ _ (degree_slice a Df)) vanishes] :
    has (fun a => ~~ rare T (d.+1 * mu) n (fun x => f (a :: x) == 0)) T.
  apply: contraR often => /hasPn each.
  rewrite /rare count_first big_distrl size_draws expnSr mulnA -size_draws big_seq big_mkcond /=.
  by apply: sum_at_most => t; case: ifP => // /each /negbNE.
have [g Dg E] := degree_quotient a Df.
suff /(IHd _ Dg) Zg : ~~ rare T (d * mu) n.+1 (fun x => g x == 0).
  by case=> // t x sx; rewrite E Zg // vanishes ?mulr0 ?addr0 //; case: sx.
apply: contra often; rewrite /rare mulSn mulnDl => few.
apply: leq_trans (leq_add (leqnn _) few); rewrite {1}size_draws expnSr mulnA -mulnDl leq_mul //.
rewrite -size_draws !count_rest -sum1_size big_distrr -big_split /= !big_seq leq_sum // => x Dx.
have sx : size x = n.
  by elim: (n) x Dx => [|k IH] x; [rewrite inE => /eqP-> | case/allpairsP=> -[t y] [_ /IH <- ->]].
rewrite muln1; apply: leq_trans (leq_add (S a) (leqnn _)); rewrite -count_predUI.
apply: leq_trans (leq_addr _ _); apply: sub_count => t /=.
by rewrite E vanishes // add0r mulf_eq0 subr_eq0.
Qed.

Theorem schwartz_zippel (T : seq F) mu n d f y : spread T mu -> degree d f ->
  size y = n -> f y != 0 -> rare T (d * mu) n (fun x => f x == 0).
Proof. by move=> S Df sy; apply: contraR => /(often_zero S Df)->. Qed.

(** In one variable: more roots than the degree leave only zero. *)
Lemma many_roots (T : seq F) d (p : F -> F) : uniq T -> degree d (fun x => p x`_0) ->
  (d < size T)%N -> (forall t, t \in T -> p t = 0) -> forall t, p t = 0.
Proof.
move=> /uniq_spread S D long roots t; apply: (often_zero (n := 1) S D _ (x := [:: t])) => //.
rewrite /rare size_draws count_rest big_seq1 (@eq_in_count _ _ predT) => [|s /roots /= ->] //.
  by rewrite count_predT muln1 expn1 -ltnNge ltn_pmul2r // (leq_trans _ long).
exact: eqxx.
Qed.
End Degree.
