Feature: Trip
  Source: Combat II > Special Attacks

  Rule: Trip
    Source: Combat II > Trip
    Also called: tripping, trip attack, knock prone, leg sweep, counter-trip, tripping weapons
    In brief: One attack. Provokes if unarmed. Touch attack, then Str against Str or Dex. Lose, and it may trip you.

    A trip takes the place of a melee attack, on a foe no more than one size larger than you.

    1. Make an unarmed melee touch attack. It provokes from the target as unarmed attacks do, unless you have Improved
       Trip. With a weapon that can trip, make the touch attack with that, and it does not provoke.
    2. Roll Strength against the better of the defender's Strength and Dexterity. Each side has +4 for each size above
       Medium, or -4 for each below. The defender has +4 if it has more than two legs or is unusually stable.
    3. If you win, it is prone, and needs a move action to stand. If you lose, it may at once roll Strength against your
       Strength or Dexterity to trip you. If you used a weapon, you can drop that in place of falling.

    A rider may resist with a Ride check, and is pulled off the mount if you win.

    An unarmed defender gets no attack of opportunity. The text does not say whether Improved Unarmed Strike makes a
    trip safe. We take it that it does not, since Improved Trip says that an unarmed trip provokes without that feat.

    The weapons that can trip are the sickle, flail, heavy flail, dire flail, guisarme, halberd, scythe, kama, whip,
    spiked chain, gnome hooked hammer and bolas. The text does not say whether a foe can be tripped as it stands up, or
    from within a grapple.

    @clause:trip.action @for:trip,disarm
    Scenario: A trip or a disarm takes the place of a melee attack
      Source: Combat I > Table: Actions in Combat

      Then it takes the place of one melee attack

    @clause:trip.provokes @group:first-strike @for:trip
    Scenario: An unarmed trip provokes from the target
      Then an attack of opportunity is provoked
      And the verdict says: It provokes from the target

    @clause:trip.armed @for:trip
    Scenario: A trip with a tripping weapon does not provoke
      Given the weapon can trip
      Then "trip.provokes" is set aside

    @clause:trip.improved @for:trip
    Scenario: With Improved Trip, a trip does not provoke
      Source: Feats > Improved Trip

      Given the attacker has Improved Trip
      Then "trip.provokes" is set aside

    @clause:trip.feat @for:trip
    Scenario: Improved Trip gives +4
      Source: Feats > Improved Trip

      Given the attacker has Improved Trip
      Then the modifier +4

    @clause:trip.how @for:trip
    Scenario: A trip is a touch attack and then a Strength check
      Given the dice are still to be rolled
      Then the verdict says: Hit with a touch attack, then roll Strength against its Strength or Dexterity

    @clause:trip.falls @for:trip
    Scenario: A tripped foe is prone
      Given the attacker wins the opposed check
      Then the verdict says: The defender falls prone

    @clause:trip.follow-up @for:trip
    Scenario: Improved Trip gives an attack on the fallen foe
      Source: Feats > Improved Trip

      Given the attacker wins the opposed check
      And the attacker has Improved Trip
      And the weapon is not bolas
      Then the verdict says: Improved Trip gives a melee attack on it at once

    @clause:trip.counter @for:trip
    Scenario: A failed trip lets the defender try to trip you
      Given the weapon is not bolas
      Then the defender may try the same in return

    @clause:trip.lost @for:trip
    Scenario: The defender trips back
      Given the attacker loses the opposed check
      And the defender may try the same in return
      Then the verdict says: The defender may try to trip you. Dropping a tripping weapon saves you from the fall

    @clause:trip.rider @for:trip
    Scenario: A rider may resist with Ride
      Given the defender is in the saddle
      Then the verdict says: A rider may resist with a Ride check, and is pulled from the mount if you win

    @clause:trip.remarks @for:trip
    Scenario: What a trip does not do
      Then note: A trip deals no damage, and adds no base attack bonus to the Strength check.

    Scenario: Does tripping provoke an attack of opportunity?
      Answer: Yes. An unarmed trip provokes from the target. It does not with Improved Trip or a tripping weapon.

      When I trip
      Then an attack of opportunity is provoked

    Scenario: Does a trip provoke if I have Improved Trip?
      Answer: No. With Improved Trip, a trip provokes no attack of opportunity.

      Given the attacker has Improved Trip
      When I trip
      Then no attack of opportunity is provoked

    Scenario: Does a trip with a tripping weapon provoke?
      Answer: No. A trip made with a weapon that can trip, such as a flail or a guisarme, does not provoke.

      Given the weapon can trip
      When I trip
      Then no attack of opportunity is provoked

    Scenario: Do I need a touch attack to trip?
      Answer: Yes. A trip begins with a melee touch attack, which ignores armor. The Strength check follows.

      When I trip
      Then the verdict includes "touch attack"
      And "trip.falls" does not apply
      And "trip.lost" does not apply
      And "trip.rider" does not apply

    Scenario: Does a successful trip knock the defender prone?
      Answer: Yes. A tripped foe is prone, and standing up takes it a move action.

      Given the attacker wins the opposed check
      When I trip
      Then the verdict includes "falls prone"

    Scenario: Can the defender resist a trip with Dexterity?
      Answer: Yes. The defender uses the better of its Strength and Dexterity modifiers.

      When I trip
      Then the verdict includes "against its Strength or Dexterity"

    Scenario: Can I use Dexterity to trip someone?
      Answer: No. Whoever trips rolls Strength. Only the defender may use Dexterity.

      When I trip
      Then the verdict includes "then roll Strength"

    Scenario: Do I add my base attack bonus to a trip check?
      Answer: No. It counts on the touch attack, but the opposed roll is a Strength check.

      When I trip
      Then "trip.remarks" says "no base attack bonus"

    Scenario: Does a trip give me a free attack without Improved Trip?
      Answer: No. The trip takes the place of your attack. Only Improved Trip gives one in return.

      Given the attacker wins the opposed check
      When I trip
      Then it takes the place of one melee attack

    Scenario: Does a trip deal damage?
      Answer: No. A trip only knocks the foe prone. Improved Trip follows it with a melee attack.

      When I trip
      Then "trip.remarks" says "deals no damage"

    Scenario: Can the defender trip me if my trip fails?
      Answer: Yes. If you lose the opposed check it may at once try to trip you, even if you have Improved Trip.

      Given the attacker loses the opposed check
      When I trip
      Then the defender may try the same in return
      And the verdict includes "may try to trip you"

    Scenario: Can the defender trip me if my touch attack misses?
      Answer: No. The defender gets its try only if you lose the opposed check, and a miss never comes to that.

      When I trip
      Then "trip.lost" does not apply

    Scenario: Do I fall prone whenever my trip fails?
      Answer: No. The defender only gets a try at tripping you, and has to win an opposed check of its own.

      Given the attacker loses the opposed check
      When I trip
      Then the verdict includes "may try to trip you"

    Scenario: Can I trip a smaller creature?
      Answer: Yes. You can trip a foe of any smaller size.

      Given the target is Small
      When I trip
      Then it is allowed

    Scenario: Can I drop my weapon to avoid being tripped in return?
      Answer: Yes. If your own trip with a weapon is turned against you, you may drop the weapon and stay standing.

      Given the attacker loses the opposed check and the weapon can trip
      When I trip
      Then the verdict includes "Dropping a tripping weapon saves you"

    Scenario: Can I trip a creature two sizes larger?
      Answer: No. You can trip a foe one size larger than you at most.

      Given the target is Huge
      When I trip
      Then it is not allowed

    Scenario: Can I trip a creature one size larger?
      Answer: Yes. You can trip a foe up to one size larger than you.

      Given the target is Large
      When I trip
      Then it is allowed

    Scenario: Is a four-legged creature harder to trip or push?
      Answer: Yes. More than two legs give +4 against a trip, a bull rush or an overrun.

      Given the defender is unusually stable
      When I trip
      Then the defender's modifier is +4

    Scenario: Is a dwarf harder to trip or bull rush?
      Answer: Yes. A dwarf who stands on the ground has +4 against a trip or a bull rush.

      Given the defender is a dwarf
      When I trip
      Then the defender's modifier is +4

    Scenario: Can I trip a rider?
      Answer: Yes. The rider may resist with a Ride check, and is pulled off the mount if you win.

      Given the defender is in the saddle
      When I trip
      Then it is allowed
      And the verdict includes "pulled from the mount"

    Scenario Outline: The free attack of Improved Trip
      Given the attacker <has> Improved Trip
      And the attacker <fares> the opposed check and the weapon is a <weapon>
      When I trip
      Then the modifier is <bonus>
      And "trip.follow-up" <attack>
      And "trip.falls" <falls>

      Examples:
        | has           | fares | weapon | bonus | attack         | falls          |
        | has           | wins  | flail  | +4    | applies        | applies        |
        | has           | loses | flail  | +4    | does not apply | does not apply |
        | has           | wins  | bolas  | +4    | does not apply | applies        |
        | does not have | wins  | flail  | 0     | does not apply | applies        |

  @entry:trip
  Rule: Weapons that can trip
    Source: Equipment > Weapon Descriptions

    A whip provokes whenever it is used, as a ranged attack does. So do bolas, which are thrown. The rule for trips
    says that a trip with a weapon does not provoke, and names no exception. We let the weapon's own rule stand.

    @clause:trip.weapons @for:trip
    Scenario Outline: A trip can be made with the <weapon>
      Given the weapon is a <weapon>
      Then the weapon can trip

      Examples:
        | weapon              |
        | sickle              |
        | flail               |
        | heavy flail         |
        | dire flail          |
        | guisarme            |
        | halberd             |
        | scythe              |
        | kama                |
        | whip                |
        | spiked chain        |
        | gnome hooked hammer |
        | bolas               |

    @clause:trip.lash @for:trip,disarm
    Scenario: A whip or bolas provoke as any ranged attack does
      Given the weapon is a whip or bolas
      Then an attack of opportunity is provoked

    @clause:trip.wrong-weapon @for:trip
    Scenario: Other weapons cannot trip
      Given a weapon is named
      And the weapon cannot trip
      And not an unarmed attack
      And the weapon is not an unarmed strike
      Then it is not allowed: that weapon cannot trip, though you can still try it unarmed

    Scenario: Can I trip with any weapon?
      Answer: No. Only some weapons can trip, such as a flail, a guisarme, a halberd or a spiked chain. You can always
      try it unarmed.

      Given the weapon is a longsword
      When I trip
      Then it is not allowed

    Scenario: Can I trip without a weapon?
      Answer: Yes. A trip is an unarmed attack, unless you use a tripping weapon. It provokes without Improved Trip.

      Given an unarmed attack
      When I trip
      Then it is allowed

    Scenario Outline: Each tripping weapon
      Given the weapon is a <weapon>
      When I trip
      Then it is allowed
      And <attack> of opportunity is provoked

      Examples:
        | weapon              | attack    |
        | sickle              | no attack |
        | flail               | no attack |
        | heavy flail         | no attack |
        | dire flail          | no attack |
        | guisarme            | no attack |
        | halberd             | no attack |
        | scythe              | no attack |
        | kama                | no attack |
        | spiked chain        | no attack |
        | gnome hooked hammer | no attack |
        | whip                | an attack |
        | bolas               | an attack |

    Scenario: A swordsman trips with his foot
      Given the weapon is a longsword and an unarmed attack
      When I trip
      Then it is allowed
      And the verdict includes "It provokes"

    Scenario: An unarmed strike can trip
      Given the weapon is an unarmed strike
      When I trip
      Then it is allowed

    Scenario: Bolas cannot be turned against the thrower
      Given the weapon is bolas and the attacker loses the opposed check
      When I trip
      Then the defender gets no try in return
      And "trip.lost" does not apply
