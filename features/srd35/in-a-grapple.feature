Feature: Within a grapple
  Source: Combat II > Grapple > If You're Grappling

  Rule: In a Grapple
    Also called: grapple actions, actions while grappling, grapple options, moving a grapple, grapple damage
    In brief: Each attack can be an opposed check to damage, pin or escape, or a light weapon at -4. Moving is a
    standard action.

    Whoever began it, a grappler threatens no squares, cannot move normally, and has no Dexterity bonus to AC against
    outsiders. In place of each of your attacks, at that attack's base bonus, you can do one of these:

    - Attack a foe in the grapple at -4, unarmed or with one natural or light weapon. You cannot fight with two weapons.
    - Win a grapple check to deal your unarmed damage as nonlethal: 1d3 if Medium or 1d2 if Small, plus Strength. Lethal
      damage puts the check at -4. A monk deals a monk's damage, of either kind, at no penalty. The text makes
      no such exception for Improved Unarmed Strike.
    - Win a grapple check to pin a foe, to break its pin on someone else, or to escape.
    - Win a grapple check to turn a foe's light weapon on it, and then attack at -4. The weapon stays the foe's.

    These take other actions:

    - Move the whole grapple at half your speed: a standard action, and a check that beats everyone else's.
    - Draw a light weapon: a move action and a grapple check.
    - Get out a spell component: a full-round action, with no check.
    - Activate a magic item, unless it is a spell completion item such as a scroll. It needs no check.
    - Cast a spell of no more than a standard action, with no somatic component and with any material or focus in hand.
      That needs Concentration at DC 20 + the spell's level, and no grapple check. A spell that calls for precise,
      careful action cannot be cast.

    @clause:hold.check @for:grapple
    Scenario: Most deeds in a grapple take an opposed grapple check
      Then a grapple check is needed

    @clause:hold.no-check @for:grapple
    Scenario: An item or a component takes no grapple check
      Given the aim is to activate a magic item or the aim is to get out a spell component
      Then "hold.check" is set aside

    @clause:hold.attack @for:grapple
    Scenario: A grapple check takes the place of an attack
      Given "hold.action" does not apply
      And the aim is not to activate a magic item
      Then it takes the place of one melee attack

    @clause:hold.action @for:grapple
    Scenario Outline: To <deed> is a <action> action
      Given the aim is to <deed>
      Then it takes a <action> action
      And the verdict says: <how>

      Examples:
        | deed                      | action     | how                                                                 |
        | move the grapple          | standard   | As a standard action, beat all other checks to move half your speed |
        | draw a light weapon       | move       | As a move action, win a grapple check to draw a light weapon        |
        | get out a spell component | full-round | It takes a full-round action, and no grapple check                  |

    @clause:hold.how @for:grapple
    Scenario Outline: A grappler may <deed>
      Given the aim is to <deed>
      Then the verdict says: <how>

      Examples:
        | deed                  | how                                                                                 |
        | deal damage           | Winning deals unarmed damage, which is nonlethal unless you take -4 or are a monk   |
        | pin                   | Winning a grapple check, in place of an attack, pins the foe for 1 round            |
        | use the foe's weapon  | Winning gives an attack at -4 with the foe's light weapon, which stays in its hand  |
        | break another's pin   | Winning a grapple check frees the other from the pin, but not from the grapple      |
        | activate a magic item | It takes no grapple check. Spell completion items, such as a scroll, cannot be used |

    @clause:hold.lethal @for:grapple
    Scenario: Lethal damage puts the grapple check at -4, except for a monk
      Given the grappler chooses lethal damage
      And the grappler is not a monk
      And the character's class is not monk
      Then the modifier -4

    @clause:hold.big-weapon @for:grapple
    Scenario: Only a light weapon can be drawn
      Given the aim is to draw a light weapon
      And the weapon is a one-handed weapon or the weapon is a two-handed weapon
      Then it is not allowed: only a light weapon can be drawn in a grapple

    Scenario Outline: What each deed takes
      Given the aim is to <deed>
      When I grapple
      Then it takes <action>
      And <check> is needed
      And the verdict includes "<words>"

      Examples:
        | deed                      | action                        | check            | words           |
        | deal damage               | the place of one melee attack | a grapple check  | nonlethal       |
        | pin                       | the place of one melee attack | a grapple check  | 1 round         |
        | use the foe's weapon      | the place of one melee attack | a grapple check  | attack at -4    |
        | break another's pin       | the place of one melee attack | a grapple check  | frees the other |
        | move the grapple          | a standard action             | a grapple check  | half your speed |
        | draw a light weapon       | a move action                 | a grapple check  | light weapon    |
        | get out a spell component | a full-round action           | no grapple check | full-round      |

    Scenario: A plain check has no aim of its own
      Given the aim is any grapple check
      When I grapple
      Then "hold.how" does not apply
      And "hold.action" does not apply

    Scenario Outline: Squeezing the life out
      Given the aim is to deal damage and <choice>
      When I grapple
      Then the modifier is <change>

      Examples:
        | choice                                                        | change |
        | the grappler is not a monk                                    | 0      |
        | the grappler chooses lethal damage                            | -4     |
        | the grappler chooses lethal damage and the grappler is a monk | 0      |

    Scenario: A monk by class
      Given the grappler chooses lethal damage and the character's class is monk
      When I grapple
      Then the modifier is 0

    Scenario Outline: Drawing in a grapple
      Given the aim is to <deed> and the weapon is a <weapon>
      When I grapple
      Then it is <allowed>

      Examples:
        | deed                | weapon     | allowed     |
        | draw a light weapon | dagger     | allowed     |
        | draw a light weapon | longsword  | not allowed |
        | draw a light weapon | greatsword | not allowed |
        | deal damage         | longsword  | allowed     |

    Scenario: Is the damage from a grapple check nonlethal?
      Answer: Yes. It is your unarmed damage, and nonlethal unless you take -4 on the check or are a monk.

      Given the aim is to deal damage
      And the grappler is not a monk
      When I grapple
      Then the verdict includes "nonlethal unless you take -4"

    Scenario: Can I deal lethal damage with a grapple check?
      Answer: Yes. Take -4 on the grapple check to make the damage lethal. A monk takes no penalty.

      Given the aim is to deal damage and the grappler chooses lethal damage
      When I grapple
      Then it is allowed

    Scenario: Does a monk take the -4 to deal lethal damage in a grapple?
      Answer: No. A monk chooses lethal or nonlethal damage in a grapple, at no penalty.

      Given the grappler chooses lethal damage and the grappler is a monk
      When I grapple
      Then "hold.lethal" does not apply

    Scenario: Can I drag my opponent along in a grapple?
      Answer: Yes. As a standard action, beat every other grapple check to move the whole grapple half your speed.

      Given the aim is to move the grapple
      When I grapple
      Then it is allowed
      And it takes a standard action

    Scenario: Can I move a grapple at full speed?
      Answer: No. Win a grapple check, as a standard action, and you move it at half your speed.

      Given the aim is to move the grapple
      When I grapple
      Then the verdict includes "half"

    Scenario: Can I draw a light weapon while grappling?
      Answer: Yes. Drawing a light weapon in a grapple takes a move action and a successful grapple check.

      Given the aim is to draw a light weapon
      When I grapple
      Then it is allowed
      And it takes a move action

    Scenario: Can I draw a larger weapon while grappling?
      Answer: No. Only a light weapon can be drawn in a grapple.

      Given the aim is to draw a light weapon and the weapon is a longsword
      When I grapple
      Then it is not allowed

    Scenario: Can I use a wand or another magic item while grappling?
      Answer: Yes. You can activate a magic item with no grapple check, unless it is a spell completion item such as
      a scroll.

      Given the aim is to activate a magic item
      When I grapple
      Then it is allowed
      And no grapple check is needed
      And the action that it takes is not settled

    Scenario: Can I read a scroll while grappling?
      Answer: No. A scroll is a spell completion item, and those cannot be used in a grapple.

      Given the aim is to activate a magic item
      When I grapple
      Then the verdict includes "such as a scroll, cannot be used"

    Scenario: Can I get out a spell component while grappling?
      Answer: Yes. It takes a full-round action, and no grapple check.

      Given the aim is to get out a spell component
      When I grapple
      Then it is allowed
      And it takes a full-round action

    Scenario: Can I use my opponent's weapon against it in a grapple?
      Answer: Yes, if it is a light weapon. Win a grapple check, and then attack at -4. The weapon stays in its hand.

      Given the aim is to use the foe's weapon
      When I grapple
      Then it is allowed
      And the verdict includes "attack at -4"

    Scenario: Can I make more than one grapple check in a round?
      Answer: Yes, if your base attack bonus gives you several attacks. Each can be a grapple check, at its own bonus.

      Given the aim is any grapple check
      When I grapple
      Then it takes the place of one melee attack

  Rule: Pinning
    Source: Combat II > Grapple > If You're Pinning an Opponent
    Also called: pin, pinning an opponent, breaking a pin
    In brief: Win a grapple check to hold a foe still for 1 round. You can then damage, move, silence or rob it.

    A grappler pins a foe for 1 round by winning a grapple check, in place of an attack. While you pin it, you can:

    - make grapple checks to damage it, to use its weapon on it, or to move the grapple, at +4 to move if nobody else is
      in the grapple;
    - keep it from speaking;
    - disarm it of something well secured that it wears, though it resists at +4;
    - let it go as a free action, which ends the grapple between you.

    You cannot draw or use a weapon, get out a spell component, escape someone else's grapple, pin a second foe, or
    break another's pin.

    The pinned foe is held still but is not helpless. It has -4 AC against everyone but you. It can try to escape the
    pin, or cast as any grappler may. The text names nothing else that it can do, so we allow nothing else.

    @clause:pin.drag @for:grapple
    Scenario: A pinned foe is moved at +4, if nobody else is in the grapple
      Given the aim is to move the grapple
      And the target is pinned
      And the number of other grapplers is 0
      Then the modifier +4

    @clause:pin.hands-full @for:grapple
    Scenario: Whoever pins has no hand free
      Given the target is pinned
      And the aim is to draw a light weapon or the aim is to get out a spell component
      Then it is not allowed: while you pin a foe, you cannot draw or use a weapon, or get out a component

    @clause:pin.immobile @for:grapple
    Scenario: The pinned can only try to escape, or cast
      Source: Combat II > Grapple > If You're Pinned by an Opponent

      Given the attacker is pinned
      And the aim is not any grapple check
      And the aim is something within a grapple
      Then it is not allowed: someone who is pinned is held still, and must first escape the pin

    @clause:pin.powers @for:grapple
    Scenario: What a pin allows
      Given the aim is to pin
      Then note: You must be grappling it first. You may keep it from speaking, or let it go as a free action.

    Scenario Outline: Dragging a foe
      Given the aim is to <deed> and the target is <held> and the number of other grapplers is <others>
      When I grapple
      Then the modifier is <change>
      And it is allowed
      And "pin.powers" does not apply

      Examples:
        | deed             | held      | others | change |
        | move the grapple | pinned    | 0      | +4     |
        | move the grapple | pinned    | 1      | 0      |
        | move the grapple | grappling | 0      | 0      |
        | deal damage      | pinned    | 0      | 0      |

    Scenario Outline: What a pin rules out
      Given the <side> is pinned and the aim is <aim>
      When I grapple
      Then it is <allowed>

      Examples:
        | side     | aim                          | allowed     |
        | target   | to get out a spell component | not allowed |
        | attacker | to deal damage               | not allowed |
        | attacker | any grapple check            | allowed     |
        | attacker | to take hold                 | allowed     |

    Scenario: Can I draw or use a weapon while I pin someone?
      Answer: No. While you pin a foe you cannot draw or use a weapon of your own, on it or on anyone else.

      Given the target is pinned and the aim is to draw a light weapon
      When I grapple
      Then it is not allowed

    Scenario: Can I damage a foe that I have pinned?
      Answer: Yes. Win a grapple check to deal your unarmed damage, or to use its own light weapon on it.

      Given the target is pinned and the aim is to deal damage
      When I grapple
      Then it is allowed

    Scenario: Can I keep a pinned foe from speaking?
      Answer: Yes. Whoever pins a foe may choose to keep it from speaking.

      Given the aim is to pin
      When I grapple
      Then "pin.powers" says "keep it from speaking"

    Scenario: Can a pinned creature speak?
      Answer: Yes, unless whoever pins it chooses to keep it silent.

      Given the aim is to pin
      When I grapple
      Then "pin.powers" says "You may keep it from speaking"

    Scenario: Is releasing a pinned foe a free action?
      Answer: Yes. You can let a pinned foe go as a free action, and that ends the grapple between you.

      Given the aim is to pin
      When I grapple
      Then "pin.powers" says "let it go as a free action"

    Scenario: Can I pin someone without grappling them first?
      Answer: No. You must be grappling first. The pin then takes another attack, and another grapple check.

      Given the aim is to pin
      When I grapple
      Then "pin.powers" says "You must be grappling it first"

    Scenario: Does a pin take the place of an attack?
      Answer: Yes. A pin is a grapple check made in place of one attack, and not an action of its own.

      Given the aim is to pin
      When I grapple
      Then it takes the place of one melee attack

    Scenario: Does a pin last more than one round?
      Answer: No. A pin lasts 1 round, so you must win another grapple check each round to keep it.

      Given the aim is to pin
      When I grapple
      Then the verdict includes "for 1 round"

    Scenario: Can I break the pin on a friend?
      Answer: Yes, if you are grappling whoever pins them. Win a grapple check, and they are no longer pinned but
      still grappling.

      Given the aim is to break another's pin
      When I grapple
      Then it is allowed
      And the verdict includes "frees the other from the pin"

  Rule: Escaping a Grapple
    Also called: escape, breaking free, escape a grapple, escaping a pin, Escape Artist
    In brief: Win a grapple check in place of an attack, or Escape Artist as a standard action. Beat every holder.

    Win an opposed grapple check in place of an attack, or use Escape Artist against the foe's grapple check as a
    standard action. Your one result must beat each foe that chooses to hold you. You then move to any space next to
    them. Escaping provokes no attack of opportunity. The text does not say whether that last move provokes from others.

    The table of actions lists an escape as a standard action. We take that to mean Escape Artist, since the rule itself
    lets a grapple check replace an attack. Your armor check penalty applies to Escape Artist.

    From a pin, the same check frees you only of the pin: you are still grappling.

    @clause:escape.by-strength @for:escape
    Scenario: A grapple check to escape takes the place of an attack
      Given the check is not Escape Artist
      Then it takes the place of one melee attack

    @clause:escape.by-skill @for:escape
    Scenario: Escape Artist takes a standard action, and is no grapple check
      Given the check is Escape Artist
      Then it takes a standard action
      And "opposed.own-size", "grapple.feat.attacker", "grapple.sum" and "opposed.hampered" are set aside
      And "opposed.rage" and "opposed.greater-rage" are set aside

    @clause:escape.tangled @for:escape
    Scenario: The entangled lose 4 Dexterity, and so 2 from Escape Artist
      Source: Conditions > Entangled

      Given the check is Escape Artist
      And the attacker is entangled
      Then the modifier -2

    @clause:escape.safe @for:escape,feint
    Scenario: Neither an escape nor a feint provokes
      Source: Combat I > Table: Actions in Combat

      Then no attack of opportunity is provoked

    @clause:escape.how @for:escape
    Scenario: An escape must beat every holder
      Given the dice are still to be rolled
      Then the verdict says: Beat each holder's grapple check, with a grapple check or with Escape Artist

    @clause:escape.result @for:escape
    Scenario Outline: Winning when <state>
      Given the attacker is <state>
      And the attacker does not lose the opposed check
      Then <words>

      Examples:
        | state      | words                                                               |
        | pinned     | the verdict says: Winning ends the pin, but you are still grappling |
        | not pinned | note: Winning frees you, and you move to any space next to the foe. |

    Scenario: Does escaping a grapple provoke an attack of opportunity?
      Answer: No. Escaping a grapple provokes no attack of opportunity.

      When I try to escape
      Then no attack of opportunity is provoked
      And "escape.safe" applies

    Scenario: Can I use Escape Artist to get out of a grapple?
      Answer: Yes. Escape Artist can stand in for your grapple check, against a grapple or a pin, as a standard action.

      Given the check is Escape Artist
      When I try to escape
      Then it is allowed
      And it takes a standard action

    Scenario: Can I try to escape a grapple with each of my attacks?
      Answer: Yes. A grapple check to escape takes the place of one attack. Escape Artist takes a standard action.

      When I try to escape
      Then it takes the place of one melee attack

    Scenario: Must I beat every grappler to escape?
      Answer: Yes. Your one result must beat the grapple check of each foe that tries to hold you.

      When I try to escape
      Then the verdict includes "Beat each holder's grapple check"

    Scenario: Am I still grappling after I escape a pin?
      Answer: Yes. Escaping a pin leaves you grappling. Getting free takes another check.

      Given the attacker is pinned
      When I try to escape
      Then the verdict includes "you are still grappling"
      And "escape.result.not-pinned" does not apply

    Scenario: Can I try to escape while pinned?
      Answer: Yes. Win a grapple check or an Escape Artist check to end the pin. You are then still grappling.

      Given the attacker is pinned
      When I try to escape
      Then it is allowed

    Scenario: Do I move out of the square when I escape a grapple?
      Answer: Yes. As part of the escape, you move to any space next to those who held you.

      When I try to escape
      Then "escape.result.not-pinned" says "move to any space"
      And "escape.result.pinned" does not apply

    Scenario: Neither size, strength nor the feat changes Escape Artist
      Given the check is Escape Artist and the attacker is Large
      And the attacker has Improved Grapple and Rage
      When I try to escape
      Then the modifier is 0

    Scenario Outline: Hampered while wriggling free
      Given the check is <check> and the attacker is <state>
      When I try to escape
      Then the modifier is <change>

      Examples:
        | check             | state     | change |
        | Escape Artist     | entangled | -2     |
        | Escape Artist     | dazzled   | 0      |
        | not Escape Artist | entangled | -2     |

    Scenario Outline: A failed escape changes nothing
      Given the attacker is <state> and the attacker loses the opposed check
      When I try to escape
      Then "escape.result" does not apply
      And "escape.how" does not apply

      Examples:
        | state      |
        | pinned     |
        | not pinned |
