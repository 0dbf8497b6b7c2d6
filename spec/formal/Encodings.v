(** Byte trees of verificatum.md, and the hash of recursive-hash.md. A byte is a [nat]. *)
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments.
Unset Strict Implicit.

Definition is_bytes (s : seq nat) : bool := all (fun b => b < 256) s.

(** Big-endian numbers. *)
Definition number (s : seq nat) : nat := foldl (fun a b => a * 256 + b) 0 s.
Fixpoint digits (width n : nat) : seq nat :=
  if width is k.+1 then rcons (digits k (n %/ 256)) (n %% 256) else [::].

Lemma number_rcons s b : number (rcons s b) = number s * 256 + b.
Proof. exact: foldl_rcons. Qed.

Lemma size_digits k n : size (digits k n) = k.
Proof. by elim: k n => //= k IH n; rewrite size_rcons IH. Qed.

Lemma number_digits k n : n < 256 ^ k -> number (digits k n) = n.
Proof.
elim: k n => [[]//|k IH n lt].
by rewrite [digits _ _]/= number_rcons IH -?divn_eq // ltn_divLR // -expnSr.
Qed.

Lemma digits_number s : is_bytes s -> digits (size s) (number s) = s.
Proof.
elim/last_ind: s => // s b IH; rewrite /is_bytes all_rcons size_rcons number_rcons => /andP[lt /IH E].
by rewrite [digits _ _]/= divnMDl // modnMDl divn_small // modn_small // addn0 E.
Qed.

(** * Byte trees. A value of this type is a list of trees. A length takes [width] bytes, which is 4. *)

Inductive trees := Empty | Leaf (data : seq nat) (rest : trees) | Node (children rest : trees).

Fixpoint breadth (t : trees) : nat :=
  match t with Empty => 0 | Leaf _ rest | Node _ rest => (breadth rest).+1 end.

Section Trees.
Variable width : nat.

Fixpoint encode (t : trees) : seq nat :=
  match t with
  | Empty => [::]
  | Leaf data rest => 1 :: digits width (size data) ++ data ++ encode rest
  | Node children rest => 0 :: digits width (breadth children) ++ encode children ++ encode rest
  end.

Fixpoint fits (t : trees) : bool :=
  match t with
  | Empty => true
  | Leaf data rest => (size data < 256 ^ width) && fits rest
  | Node children rest => [&& breadth children < 256 ^ width, fits children & fits rest]
  end.

(** Reads [count] trees, and gives them with the bytes that follow. *)
Fixpoint parse (fuel count : nat) (s : seq nat) : option (trees * seq nat) :=
  match count, fuel, s with
  | 0, _, _ => Some (Empty, s)
  | c.+1, f.+1, tag :: s =>
      let k := number (take width s) in
      let body := drop width s in
      if size s < width then None
      else if (tag == 1) && (k <= size body) then
        omap (fun r => (Leaf (take k body) r.1, r.2)) (parse f c (drop k body))
      else if tag == 0 then
        obind (fun x => omap (fun r => (Node x.1 r.1, r.2)) (parse f c x.2)) (parse f k body)
      else None
  | _, _, _ => None
  end.

Definition decode (s : seq nat) : option trees :=
  if parse (size s) 1 s is Some (t, [::]) then Some t else None.

Lemma parse_encode t fuel s :
  fits t -> size (encode t) <= fuel -> parse fuel (breadth t) (encode t ++ s) = Some (t, s).
Proof.
elim: t fuel s => [[]//|data rest IH|children IHc rest IH] [//|fuel] s /=.
all: rewrite -!catA !size_cat size_digits [_ < width]ltnNge leq_addr /=.
all: rewrite (take_size_cat _ (size_digits _ _)) (drop_size_cat _ (size_digits _ _)).
  case/andP=> lt ok enough; rewrite number_digits // size_cat leq_addr.
  by rewrite take_size_cat // drop_size_cat // IH //; lia.
case/and3P=> lt okc ok enough; rewrite number_digits // IHc //=; last by lia.
by rewrite IH //; lia.
Qed.

Lemma encode_parse fuel count s t r :
  is_bytes s -> parse fuel count s = Some (t, r) -> s = encode t ++ r /\ breadth t = count.
Proof.
elim: fuel count s t r => [|fuel IH] [|c] s t r //=; [by move=> _ [<- <-] | by move=> _ [<- <-] |].
case: s => // tag s /andP[_ ok]; case: ltnP => // long.
have : is_bytes (take width s ++ drop width s) by rewrite cat_take_drop.
rewrite /is_bytes all_cat => /andP[/digits_number + body].
rewrite size_takel //; set k := number _ => header.
case: andP => [[/eqP-> room]|_].
  case E : (parse _ _ _) => [[rest r']|] //= [<- <-].
  have [|after <-] := IH _ _ _ _ _ E.
    by move: body; rewrite -{1}(cat_take_drop k (drop _ _)) all_cat => /andP[].
  by rewrite /= size_takel // header -!catA -after !cat_take_drop.
case: eqP => // ->; case E : (parse _ _ _) => [[children x]|] //=.
case E' : (parse _ _ _) => [[rest r']|] //= [<- <-].
have [inner many] := IH _ _ _ _ body E.
have [|after <-] := IH _ _ _ _ _ E'; first by move: body; rewrite inner all_cat => /andP[].
by rewrite /= many header -!catA -after -inner cat_take_drop.
Qed.

Theorem decode_encode t : fits t -> breadth t = 1 -> decode (encode t) = Some t.
Proof. by move=> ok one; have := parse_encode [::] ok (leqnn _); rewrite cats0 one /decode => ->. Qed.

(** No other bytes decode to the same tree. *)
Theorem encode_decode s t : is_bytes s -> decode s = Some t -> s = encode t.
Proof.
rewrite /decode => ok; case E : (parse _ _ _) => [[t' []]|] // [<-].
by have [-> _] := encode_parse ok E; rewrite cats0.
Qed.
End Trees.

(** * The recursive hash. A value of [values] is a list. A text is given as its UTF-8. *)

Inductive atom := Bytes of seq nat | Integer of nat | Text of seq nat.
Inductive values := End | Atom (a : atom) (rest : values) | List (items rest : values).

Fixpoint shortest (fuel n : nat) : seq nat :=
  if (fuel, n) is (f.+1, _.+1) then rcons (shortest f (n %/ 256)) (n %% 256) else [::].

Lemma number_shortest fuel n : n <= fuel -> number (shortest fuel n) = n.
Proof.
elim: fuel n => [|f IH] [|n] // le; rewrite [shortest _ _]/= number_rcons IH -?divn_eq //.
by rewrite -ltnS (leq_trans (ltn_Pdiv _ _)).
Qed.

Section Hash.
Variables (h : seq nat -> seq nat) (zero_has_byte : bool).

Definition tagged (a : atom) : seq nat :=
  match a with
  | Bytes s => 0 :: s
  | Integer n => 1 :: if (n == 0) && zero_has_byte then [:: 0] else shortest n n
  | Text s => 2 :: s
  end.

(** The digests of the values, end to end. *)
Fixpoint digests (x : values) : seq nat :=
  match x with
  | End => [::]
  | Atom a rest => h (tagged a) ++ digests rest
  | List items rest => h (3 :: digests items) ++ digests rest
  end.

(** All that goes into [h] on the way. *)
Fixpoint inputs (x : values) : seq (seq nat) :=
  match x with
  | End => [::]
  | Atom a rest => tagged a :: inputs rest
  | List items rest => inputs items ++ (3 :: digests items) :: inputs rest
  end.

Lemma tagged_injective : injective tagged.
Proof.
have value n : number (behead (tagged (Integer n))) = n.
  by rewrite /=; case: andP => [[/eqP->]|_] //; apply: number_shortest.
move=> [s|n|s] [s'|n'|s'] E; try by case: E => // ->.
by rewrite -(value n) E value.
Qed.

Variable length : nat.
Hypothesis fixed : forall s, size (h s) = length.+1.

(** Two different values with one digest have a collision of [h] among their own inputs. *)
Theorem recursive_hash x y : digests x = digests y ->
  x = y \/ has (fun a => has (fun b => (a != b) && (h a == h b)) (inputs y)) (inputs x).
Proof.
move=> same; case: (boolP (has _ _)) => [|/hasPn none]; [by right | left].
have {none} : forall a b, a \in inputs x -> b \in inputs y -> h a = h b -> a = b.
  by move=> a b /none/hasPn N /N; case: eqP => // _ /eqP.
have apart a b s s' : h a ++ s = h b ++ s' -> h a = h b /\ s = s'.
  by move/eqP; rewrite eqseq_cat ?fixed // => /andP[/eqP ? /eqP].
have filled a s : h a ++ s <> [::] by move/(congr1 size); rewrite size_cat fixed.
elim: x y same => [|a rest IH|items IHi rest IH] [|b rest'|items' rest'] //=.
all: try by [move/filled | move/esym/filled].
all: move=> /apart[/[swap] tails heads] free; have := free _ _ _ _ heads.
all: rewrite ?mem_cat !inE !eqxx ?orbT => /(_ isT isT).
- move/tagged_injective->; congr Atom; apply: IH => // s s' I I'.
  by apply: free; rewrite inE ?I ?I' orbT.
- by case: (a).
- by case: (b).
case=> inner; congr List; [apply: IHi | apply: IH] => // s s' I I'.
all: by apply: free; rewrite mem_cat inE ?I ?I' ?orbT.
Qed.
End Hash.
