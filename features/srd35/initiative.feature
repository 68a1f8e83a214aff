@for:initiative
Feature: Initiative
  Source: Combat I > Initiative

  Rule: Initiative
    Source: Combat I > Initiative
    Also called: initiative check, turn order, initiative order, initiative ties, init
    In brief: A Dexterity check, once a fight, highest first. Ties go to the higher modifier, then to a reroll. You are
    flat-footed until your first turn.

    As a fight starts, everyone makes a Dexterity check, and they act from the highest result down. The order holds for
    the whole fight, unless someone delays or readies.

    - A tie goes to the higher total initiative modifier. If that ties too, those tied roll again.
    - Improved Initiative gives +4, and being deafened -4. Whatever changes ability checks or Dexterity counts too.
    - Until your first regular turn you are flat-footed. Elsewhere the text says only until you act, so it is unclear
      about someone who acts in a surprise round.
    - You keep your place even while you cannot act.

    @clause:initiative.check
    Scenario: Initiative is one Dexterity check for the whole fight
      Then note: it is a Dexterity check, made once, and the order then holds
      And note: you are flat-footed until your first regular turn

    @clause:initiative.modifier
    Scenario: Your Dexterity modifier counts
      Given the Dexterity modifier is given
      Then the initiative modifier goes up by the Dexterity modifier

    @clause:initiative.score
    Scenario: Your Dexterity score gives the modifier
      Given the Dexterity score is given
      And the Dexterity modifier is not given
      Then the initiative modifier goes up by half the Dexterity score rounded down minus 5

    @clause:initiative.tie
    Scenario: A tie goes to the higher modifier
      Given the initiative checks are tied
      Then the verdict says: the higher total initiative modifier goes first, and if that ties too they roll again

    Scenario Outline: Quick and slow
      Given <dexterity>
      When I roll initiative
      Then the initiative modifier is <change>
      And "initiative.tie" does not apply

      Examples:
        | dexterity                                                 | change |
        | the Dexterity modifier is 2                               | 2      |
        | the Dexterity score is 17                                 | 3      |
        | the Dexterity score is 14 and the Dexterity modifier is 2 | 2      |

    Scenario: Does the higher modifier win an initiative tie?
      Answer: Yes. The higher total initiative modifier goes first. If that ties too, they roll again.

      Given the initiative checks are tied
      When I roll initiative
      Then the verdict includes "higher total initiative modifier goes first"

    Scenario: Do we roll initiative again each round?
      Answer: No. You roll once, and the order holds for the fight unless someone delays or readies.

      When I roll initiative
      Then "initiative.check" says "made once, and the order then holds"

    Scenario: Is initiative a Dexterity check?
      Answer: Yes. Initiative is a Dexterity check, so you add your Dexterity modifier.

      Given the Dexterity modifier is 3
      When I roll initiative
      Then the initiative modifier is 3

    Scenario: Am I flat-footed before my first turn?
      Answer: Yes. You are flat-footed until your first regular turn in the initiative order.

      When I roll initiative
      Then "initiative.check" says "flat-footed until your first regular turn"

  @entry:initiative,improved-initiative,deafened,shaken,sickened,fatigued,exhausted,entangled
  Rule: What changes an initiative check
    Source: Conditions; Feats > Improved Initiative

    @clause:initiative.change
    Scenario Outline: <rule>
      Given the character <state>
      Then the initiative modifier <change>

      Examples:
        | id        | state                             | change | rule                              |
        | improved  | has Improved Initiative           | +4     | Improved Initiative               |
        | deafened  | is deafened                       | -4     | The deafened are slow to react    |
        | afraid    | is shaken, frightened or panicked | -2     | Fear hampers ability checks       |
        | sickened  | is sickened                       | -2     | Sickness hampers ability checks   |
        | entangled | is entangled                      | -2     | Being entangled costs 4 Dexterity |
        | exhausted | is exhausted                      | -3     | Exhaustion costs 6 Dexterity      |

    @clause:initiative.fatigued
    Scenario: Fatigue costs 2 Dexterity
      Given the character is fatigued
      And the character is not exhausted
      Then the initiative modifier -1

    Scenario Outline: Feats and conditions
      Given the character <state>
      When I roll initiative
      Then the initiative modifier is <change>

      Examples:
        | state                     | change |
        | has Improved Initiative   | 4      |
        | is deafened               | -4     |
        | is shaken                 | -2     |
        | is frightened             | -2     |
        | is panicked               | -2     |
        | is sickened               | -2     |
        | is entangled              | -2     |
        | is fatigued               | -1     |
        | is fatigued and exhausted | -3     |
        | is blinded                | 0      |

  Rule: Surprise
    Source: Combat I > Initiative > Surprise
    Also called: surprise round, surprised, ambush, unaware
    In brief: If only some are aware, they each take one standard or move action first. The unaware do not act, and are
    flat-footed.

    You are surprised if your opponents are aware of you as a fight starts and you are not aware of them. Listen, Spot
    or other checks may decide who is.

    - If some but not all are aware, a surprise round comes first. If all or none are, there is no such round.
    - Those who are aware roll initiative, and each takes one standard action or one move action, and free actions.
    - The unaware do not act, and are flat-footed. They roll initiative when the regular rounds begin.

    @clause:surprise.round
    Scenario: Uneven awareness brings a surprise round
      Given only some are aware or the character is surprised or it is the surprise round
      Then the verdict says: in the surprise round the aware each take one standard or move action, and the rest none

    @clause:surprise.none
    Scenario: There is no surprise round if all or none are aware
      Given everyone is aware or nobody is aware
      Then the verdict says: there is no surprise round

    Scenario Outline: Who saw it coming
      Given <scene>
      When I roll initiative
      Then "surprise.round" <round>
      And "surprise.none" <none>

      Examples:
        | scene                      | round          | none           |
        | only some are aware        | applies        | does not apply |
        | the character is surprised | applies        | does not apply |
        | it is the surprise round   | applies        | does not apply |
        | everyone is aware          | does not apply | applies        |

    Scenario: Is there a surprise round if everyone or nobody is aware?
      Answer: No. A surprise round happens only when some combatants are aware and others are not.

      Given nobody is aware
      When I roll initiative
      Then the verdict includes "no surprise round"

    Scenario: Can I move and attack in the surprise round?
      Answer: No. You get one standard action or one move action. You may charge, up to your speed.

      Given it is the surprise round
      And the turn includes moving and attacking
      When I take my turn
      Then it is not allowed

    Scenario: Do I act in the surprise round if I am surprised?
      Answer: No. Those who are unaware do not act in the surprise round, and are flat-footed.

      Given the character is surprised
      When I take my turn
      Then it is not allowed

  @for:turn
  Rule: Ready
    Source: Combat II > Special Initiative Actions > Ready
    Also called: readied action, readying, ready an action, held action, set against a charge
    In brief: A standard action. Name a trigger and a standard, move or free action. It comes just before the trigger,
    and your initiative moves there.

    Readying is a standard action that does not provoke, though the readied action may. You name a standard, move or
    free action, and what will set it off.

    - If that happens before your next turn, you may act just before it. The other then carries on, if it still can.
    - Your initiative moves to just ahead of whoever set it off. If that is in the next round, you lose that round's
      usual turn.
    - If your turn comes first, the readied action is lost. You may ready it again.
    - You may take a 5-foot step with it, if you moved no other distance that round.
    - A readied attack that hurts a caster forces a Concentration check. You may also ready a counterspell, which needs
      a Spellcraft check at DC 15 plus the spell's level.
    - Some piercing weapons deal double damage when readied against a charge.

    @clause:ready.no-full-round
    Scenario: A full-round action cannot be readied
      Given the turn includes readying a full-round task
      Then it is not allowed: you can ready only a standard, a move or a free action

    @clause:ready.timing
    Scenario: A readied action interrupts, and moves your initiative
      Given the turn includes readying an action
      Then note: it comes just before its trigger, and your initiative moves there
      And note: it needs a named action and trigger, and is lost when your next turn comes

    Scenario: Is readying a standard action?
      Answer: Yes. Readying is a standard action, so you may move first.

      Given the turn includes readying an action
      When I take my turn
      Then the standard actions needed are 1

    Scenario: Can I ready a full-round action?
      Answer: No. You can ready only a standard, a move or a free action, so not a full attack or a charge.

      Given the turn includes readying a full-round task
      When I take my turn
      Then it is not allowed
      And "ready.timing" does not apply

    Scenario: Can I ready a move action or a spell?
      Answer: Yes. You can ready any standard, move or free action. Readying itself is a standard action.

      Given the turn includes readying an action
      When I take my turn
      Then it is allowed

    Scenario: Can I move and then ready an action?
      Answer: Yes. Readying is a standard action, so you still have your move action.

      Given the turn includes moving and readying an action
      When I take my turn
      Then it is allowed

    Scenario: Can I take a 5-foot step as part of a readied action?
      Answer: Yes. You may, so long as you move no other distance in that round.

      Given the turn includes readying an action and taking a 5-foot step
      When I take my turn
      Then it is allowed

    Scenario: Does a readied action come before its trigger?
      Answer: Yes. It interrupts, and comes just before the action that sets it off.

      Given the turn includes readying an action
      When I take my turn
      Then "ready.timing" says "just before its trigger"

    Scenario: Does taking a readied action change my initiative?
      Answer: Yes. For the rest of the fight you act just ahead of whoever set it off.

      Given the turn includes readying an action
      When I take my turn
      Then "ready.timing" says "your initiative moves there"

    Scenario: Do I keep a readied action once my next turn comes?
      Answer: No. It is lost when your next turn comes, though you may ready it again.

      Given the turn includes readying an action
      When I take my turn
      Then "ready.timing" says "is lost when your next turn comes"

    Scenario: Must I name a trigger when I ready?
      Answer: Yes. You must say both what you will do and what will set it off.

      Given the turn includes readying an action
      When I take my turn
      Then "ready.timing" says "needs a named action and trigger"

  @for:turn
  Rule: Delay
    Source: Combat II > Special Initiative Actions > Delay
    Also called: delaying, holding my turn, acting later
    In brief: Do nothing now, and take your whole turn at a later count. That is your initiative from then on. You
    cannot interrupt.

    A character who delays does nothing until a later count, and then takes a whole turn. You may name the count, or
    wait and see. Delaying takes no action and does not provoke.

    - Your initiative stays at the new count for the rest of the fight.
    - You cannot interrupt anyone, as a readied action does.
    - The unconscious and the dying cannot delay.
    - If your next turn comes first, the delayed one is lost. You may delay again.
    - If you act in the next round, ahead of your old count, that is your turn for that round.

    @clause:delay.timing
    Scenario: Delaying moves your whole turn
      Given the turn includes delaying
      Then the verdict says: delaying takes no action, and your whole turn comes at the new count
      And note: that count is yours from then on, you cannot interrupt, and you never get the lost time back

    Scenario: A turn taken at once
      Given the turn includes attacking
      When I take my turn
      Then "delay.timing" does not apply

    Scenario: Can I delay until after someone else has acted?
      Answer: Yes. You may wait for any later count, which is your initiative from then on.

      Given the turn includes delaying
      When I take my turn
      Then it is allowed

    Scenario: Do I get my whole turn after delaying?
      Answer: Yes. Delaying takes no action, and you act normally at the new count.

      Given the turn includes delaying and making a full attack
      When I take my turn
      Then it is allowed

    Scenario: Does delaying change my initiative for the rest of the fight?
      Answer: Yes. The count on which you act is your initiative from then on.

      Given the turn includes delaying
      When I take my turn
      Then "delay.timing" says "yours from then on"

    Scenario: Can I interrupt someone by delaying?
      Answer: No. A delayed turn cannot interrupt anyone. Only a readied action does that.

      Given the turn includes delaying
      When I take my turn
      Then "delay.timing" says "you cannot interrupt"

    Scenario: Can I save a delayed turn and act twice?
      Answer: No. If your next turn comes before you act, the delayed one is lost.

      Given the turn includes delaying
      When I take my turn
      Then "delay.timing" says "never get the lost time back"
