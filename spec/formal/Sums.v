(** Sums and products that Coq can run, and a tactic for identities in a module.
    A vector is a function of [nat] with a length. *)
From mathcomp Require Export all_ssreflect all_algebra zify ring.
Export GRing.Theory.
Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

Fixpoint sum (V : zmodType) (n : nat) (f : nat -> V) : V :=
  if n is m.+1 then sum m f + f m else 0.
Fixpoint prod (R : ringType) (n : nat) (f : nat -> R) : R :=
  if n is m.+1 then prod m f * f m else 1.
Arguments sum : simpl never.
Arguments prod : simpl never.

(** The vector [f] with [x] put before it. *)
Definition push (T : Type) (x : T) (f : nat -> T) (i : nat) : T := if i is j.+1 then f j else x.

(** A multi-exponentiation, and the same for scalars. *)
Definition dot (R : ringType) (V : lmodType R) (n : nat) (a : nat -> R) (x : nat -> V) : V :=
  sum n (fun i => a i *: x i).
Definition inner (R : ringType) (n : nat) (a b : nat -> R) : R := sum n (fun i => a i * b i).

(** The numbers [pi 0 .. pi (n-1)] are [0 .. n-1] in some order. *)
Definition permutes (n : nat) (pi : nat -> nat) : bool := perm_eq (map pi (iota 0 n)) (iota 0 n).

Section Sums.
Variable V : zmodType.
Implicit Types (f g : nat -> V) (n m : nat).

Lemma sum0 f : sum 0 f = 0. Proof. by []. Qed.
Lemma sumS n f : sum n.+1 f = sum n f + f n. Proof. by []. Qed.

Lemma sumE n f : sum n f = \sum_(0 <= i < n) f i.
Proof. by elim: n => [|n IH]; [rewrite big_nil | rewrite sumS big_nat_recr // IH]. Qed.

Lemma eq_sum n f g : (forall i, (i < n)%N -> f i = g i) -> sum n f = sum n g.
Proof. by move=> E; rewrite !sumE; apply: eq_big_nat => i /E. Qed.

Lemma sum_zero n f : (forall i, (i < n)%N -> f i = 0) -> sum n f = 0.
Proof. by move=> /eq_sum ->; rewrite sumE big1. Qed.

Lemma sumD n f g : sum n (fun i => f i + g i) = sum n f + sum n g.
Proof. by rewrite !sumE big_split. Qed.

Lemma sumB n f g : sum n (fun i => f i - g i) = sum n f - sum n g.
Proof. by rewrite !sumE sumrB. Qed.

Lemma sum_first n f : sum n.+1 f = f 0%N + sum n (fun i => f i.+1).
Proof. by rewrite !sumE big_nat_recl. Qed.

Lemma sum_rev n f : sum n f = sum n (fun i => f (n - i.+1)%N).
Proof. by rewrite !sumE big_nat_rev. Qed.

Lemma sum_swap n m (f : nat -> nat -> V) :
  sum n (fun i => sum m (f i)) = sum m (fun j => sum n (f^~ j)).
Proof. by elim: n => [|n IH]; [rewrite [RHS]sum_zero | rewrite sumS IH -sumD]. Qed.

Lemma sum_only n k f : (k < n)%N -> (forall i, (i < n)%N -> i != k -> f i = 0) -> sum n f = f k.
Proof.
move=> kn Z; rewrite sumE (bigD1_seq k) ?mem_index_iota ?iota_uniq //= big1_seq ?addr0 // => i.
by rewrite mem_index_iota => /andP[? ?]; apply: Z.
Qed.

Lemma sum_blocks m n f : sum (m * n) f = sum m (fun i => sum n (fun j => f (i * n + j)%N)).
Proof.
elim: m => // m IH; rewrite sumS -IH mulSnr; move: (m * n)%N => a {IH}.
by elim: n => [|n IH]; rewrite ?addn0 ?addr0 // addnS !sumS IH addrA.
Qed.

Lemma sum_permuted n pi f : permutes n pi -> sum n (fun i => f (pi i)) = sum n f.
Proof. by move=> P; rewrite !sumE /index_iota subn0 -[RHS](perm_big _ P) big_map. Qed.
End Sums.

Lemma permutes_below n pi i : permutes n pi -> (i < n)%N -> (pi i < n)%N.
Proof. by move=> /perm_mem /(_ (pi i)) P lt; move: P; rewrite map_f !mem_iota. Qed.

Lemma permutes_apart n pi i j :
  permutes n pi -> (i < n)%N -> (j < n)%N -> (pi i == pi j) = (i == j).
Proof.
move=> /perm_uniq; rewrite iota_uniq => U lti ltj.
have := @nth_uniq _ 0%N _ i j _ _ U; rewrite size_map size_iota => <- //.
by congr (_ == _); apply/esym/nth_mkseq.
Qed.

Section Products.
Variable R : comRingType.
Implicit Types (f g : nat -> R) (n m : nat).

Lemma prod0 f : prod 0 f = 1. Proof. by []. Qed.
Lemma prodS n f : prod n.+1 f = prod n f * f n. Proof. by []. Qed.

Lemma prodE n f : prod n f = \prod_(0 <= i < n) f i.
Proof. by elim: n => [|n IH]; [rewrite big_nil | rewrite prodS big_nat_recr // IH]. Qed.

Lemma eq_prod n f g : (forall i, (i < n)%N -> f i = g i) -> prod n f = prod n g.
Proof. by move=> E; rewrite !prodE; apply: eq_big_nat => i /E. Qed.

Lemma prod_one n f : (forall i, (i < n)%N -> f i = 1) -> prod n f = 1.
Proof. by move=> /eq_prod ->; rewrite prodE big1. Qed.

Lemma prod_only n k f : (k < n)%N -> (forall i, (i < n)%N -> i != k -> f i = 1) -> prod n f = f k.
Proof.
move=> kn Z; rewrite prodE (bigD1_seq k) ?mem_index_iota ?iota_uniq //= big1_seq ?mulr1 // => i.
by rewrite mem_index_iota => /andP[? ?]; apply: Z.
Qed.

Lemma prod_zero n k f : (k < n)%N -> f k = 0 -> prod n f = 0.
Proof. by move=> kn Z; rewrite prodE (bigD1_seq k) ?mem_index_iota ?iota_uniq //= Z mul0r. Qed.

Lemma prod_columns m n f : prod (m * n) f = prod n (fun j => prod m (fun i => f (i * n + j)%N)).
Proof.
elim: m => [|m IH]; first by rewrite [RHS]prod_one.
rewrite [RHS]prodE (eq_bigr _ (fun j _ => prodS _ _)) big_split /= -!prodE -IH mulSnr.
move: (m * n)%N => a {IH}.
by elim: n => [|n IH]; rewrite ?addn0 ?mulr1 // addnS !prodS IH mulrA.
Qed.

Lemma prod_permuted n pi f : permutes n pi -> prod n (fun i => f (pi i)) = prod n f.
Proof. by move=> P; rewrite !prodE /index_iota subn0 -[RHS](perm_big _ P) big_map. Qed.

Lemma mul_sum n c f : c * sum n f = sum n (fun i => c * f i).
Proof. by rewrite !sumE mulr_sumr. Qed.

Lemma sum_mul n c f : sum n f * c = sum n (fun i => f i * c).
Proof. by rewrite !sumE mulr_suml. Qed.
End Products.

(** [ring] knows no modules. The pairs (scalar, element) form a ring in which scaling is a
    product, so [module] moves a goal there. *)
Section Pairs.
Variables (R : comRingType) (V : lmodType R).
Definition pairs : Type := R * V.
Canonical pairs_eqType := [eqType of pairs].
Canonical pairs_choiceType := [choiceType of pairs].
Canonical pairs_zmodType := [zmodType of pairs].
Definition times (x y : pairs) : pairs := (x.1 * y.1, x.1 *: y.2 + y.1 *: x.2).

Lemma timesA : associative times.
Proof.
by move=> x y z; rewrite /times /= !scalerDr !scalerA mulrA addrA ![z.1 * _]mulrC.
Qed.
Lemma timesC : commutative times. Proof. by move=> x y; rewrite /times mulrC addrC. Qed.
Lemma times1 : left_id ((1, 0) : pairs) times.
Proof. by case=> a u; rewrite /times /= mul1r scale1r scaler0 addr0. Qed.
Lemma timesD : left_distributive times +%R.
Proof. by move=> x y z; rewrite /times /= mulrDl scalerDl scalerDr addrACA. Qed.
Lemma pairs_nontrivial : ((1, 0) : pairs) != 0. Proof. by rewrite xpair_eqE oner_eq0. Qed.
Canonical pairs_ringType :=
  RingType pairs (ComRingMixin timesA timesC times1 timesD pairs_nontrivial).
Canonical pairs_comRingType := ComRingType pairs timesC.

Definition ofScalar (a : R) : pairs := (a, 0).
Definition ofElement (u : V) : pairs := (0, u).

Lemma ofScalar_morphism : rmorphism ofScalar.
Proof.
split=> [a b|]; first by congr (_, _); rewrite /= subr0.
by split=> // a b; congr (_, _); rewrite /= !scaler0 addr0.
Qed.
Canonical ofScalar_additive := Additive ofScalar_morphism.
Canonical ofScalar_rmorphism := RMorphism ofScalar_morphism.

Lemma ofElement_inj : injective ofElement. Proof. by move=> u v []. Qed.
Lemma ofElement0 : ofElement 0 = 0. Proof. by []. Qed.
Lemma ofElementD u v : ofElement (u + v) = ofElement u + ofElement v.
Proof. by congr (_, _); rewrite /= addr0. Qed.
Lemma ofElementN u : ofElement (- u) = - ofElement u.
Proof. by congr (_, _); rewrite /= oppr0. Qed.
Lemma ofElementZ a u : ofElement (a *: u) = ofScalar a * ofElement u.
Proof. by congr (_, _); rewrite /= ?mulr0 // scaler0 addr0. Qed.
End Pairs.

(** [ring] tells apart two spellings of one term, so each gets a name first. *)
Ltac name_leaves t :=
  lazymatch t with
  | ?a + ?b => name_leaves a; name_leaves b
  | ?a * ?b => name_leaves a; name_leaves b
  | - ?a => name_leaves a
  | ofScalar _ ?a => name_leaves a
  | 0 => idtac
  | 1 => idtac
  | _ => tryif is_var t then idtac else let x := fresh "x" in set x := t
  end.
Ltac algebra := lazymatch goal with |- ?l = ?r => name_leaves l; name_leaves r end; ring.
Ltac module :=
  apply: ofElement_inj; rewrite ?(ofElementD, ofElementN, ofElementZ, ofElement0); algebra.

Section Dots.
Variables (R : comRingType) (V : lmodType R).
Implicit Types (a b : nat -> R) (x y : nat -> V) (n m : nat).

Lemma scale_sum n c x : c *: sum n x = sum n (fun i => c *: x i).
Proof. by rewrite !sumE scaler_sumr. Qed.

Lemma sum_scale n a (u : V) : sum n a *: u = sum n (fun i => a i *: u).
Proof. by rewrite !sumE scaler_suml. Qed.

Lemma eq_dot n a b x y :
  (forall i, (i < n)%N -> a i = b i /\ x i = y i) -> dot n a x = dot n b y.
Proof. by move=> E; apply: eq_sum => i /E[-> ->]. Qed.

Lemma dot_affine n c a b x : dot n (fun i => c * a i + b i) x = c *: dot n a x + dot n b x.
Proof. by rewrite scale_sum -sumD; apply: eq_sum => i _; module. Qed.

Lemma dotB n a b x : dot n (fun i => a i - b i) x = dot n a x - dot n b x.
Proof. by rewrite -sumB; apply: eq_sum => i _; module. Qed.

(** A combination of elements that each have a part along [u]. *)
Lemma dot_masked n a r (u : V) x :
  dot n a (fun i => r i *: u + x i) = inner n a r *: u + dot n a x.
Proof. by rewrite sum_scale -sumD; apply: eq_sum => i _; module. Qed.

Lemma dot_dot m n a (M : nat -> nat -> R) x :
  dot m a (fun k => dot n (M k) x) = dot n (fun i => inner m a (M^~ i)) x.
Proof.
rewrite /dot (eq_sum (fun k _ => scale_sum _ _ _)) sum_swap; apply: eq_sum => i _.
by rewrite sum_scale; apply: eq_sum => k _; rewrite scalerA.
Qed.

Lemma dot_unit n k x : (k < n)%N -> dot n (fun i => (i == k)%:R) x = x k.
Proof.
by move=> kn; rewrite /dot (sum_only kn) ?eqxx ?scale1r // => i _ /negbTE->; rewrite scale0r.
Qed.

Lemma dot_ones n x : dot n (fun=> 1) x = sum n x.
Proof. by apply: eq_sum => i _; rewrite scale1r. Qed.
End Dots.

(** Two replies to one commitment open the element that the challenge multiplies. *)
Lemma two_replies (F : fieldType) (V : lmodType F) (v v' : F) (X T Y Y' : V) :
  v != v' -> v *: X + T = Y -> v' *: X + T = Y' -> X = (v - v')^-1 *: (Y - Y').
Proof.
rewrite -subr_eq0 => apart <- <-; apply: (scalerI apart); rewrite scalerKV //; module.
Qed.
