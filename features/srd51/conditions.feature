Feature: Conditions
  Source: Conditions

  Rule: Conditions
    Source: Conditions
    Also called: status effects, statuses, debuffs, condition list, stacking conditions, same condition twice, condition
    duration, ending a condition

    A creature has a condition or it does not. If two effects give it the same one, it is no worse off, but each runs
    for its own time, so the condition stays until both are over. Only exhaustion builds up, in levels. Different
    conditions all apply together.

    A condition lasts for as long as its cause says, or until something undoes it, as standing up undoes being prone.
    There is no general save to shake one off: the spell, feature or attack must offer it.

    There are fifteen: blinded, charmed, deafened, exhaustion, frightened, grappled, incapacitated, invisible,
    paralyzed, petrified, poisoned, prone, restrained, stunned and unconscious. Most are hindrances, though being
    invisible is a help.

    Scenario: How long does a condition last?
      Answer: As long as the spell, feature or attack that caused it says. A few, such as prone and grappled, have an
      ending of their own.

      Given the character is poisoned
      When I ask when it ends
      Then the verdict includes "as long as its cause says"

    Scenario: Is my attack any worse if I am both poisoned and frightened?
      Answer: No. Being poisoned and being frightened each give Disadvantage, which does not stack.

      Given a melee attack
      And the attacker is poisoned and frightened
      When I attack
      Then the roll has Disadvantage
      And the attack modifier is 0

    Scenario Outline: Does a helpless creature lose its Dexterity bonus to AC?
      Answer: No. No condition changes AC, not even being paralyzed or unconscious. Attackers get Advantage instead.

      Given a melee attack
      And the target is <condition>
      When I attack
      Then the AC modifier is 0
      And the roll has Advantage

      Examples:
        | condition   |
        | paralyzed   |
        | unconscious |

    Scenario: Does getting the same condition twice make it worse?
      Answer: No. A condition does not stack with itself, though each cause keeps its own duration. Only exhaustion
      builds up.

      Given the character is poisoned
      And the same condition is imposed a second time
      When I ask when it ends
      Then the verdict includes "makes it no worse"

  @entry:conditions @for:ends
  Rule: A condition does not stack with itself

    @clause:conditions.twice
    Scenario: The same condition twice is no worse than once
      Given the same condition is imposed a second time
      Then the verdict says: a second cause of a condition makes it no worse, unless it is exhaustion

    Scenario: One dose of poison
      Given the character is poisoned
      When I ask when it ends
      Then "conditions.twice" does not apply

  Rule: Blinded
    Source: Conditions > Blinded
    Also called: blind, blindness, blindfolded, sightless, loss of sight, eyes closed
    In brief: Its attacks have Disadvantage. Attacks on it have Advantage. It cannot see, and fails any check that needs
    sight.

    A blinded creature sees nothing.

    - Its own attack rolls have Disadvantage.
    - Attack rolls made at it have Advantage, unless something cancels that, such as the attacker being unable to see
      it.
    - It fails, with no roll, every ability check that needs sight.
    - It cannot do what calls for seeing a target, such as making an opportunity attack or casting a spell at someone
      that it must see.

    Its speed and its saving throws do not change. Trying to see into darkness or thick fog is as bad as being blinded.
    Within its range, we read blindsight as doing the work of the eyes.

    @clause:sight.blinded
    Scenario Outline: A blinded <who> sees nothing
      Given the <who> is blinded
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:blinded.attack @for:attack
    Scenario Outline: A blinded <who> <gets> <effect>
      Given the <who> is blinded
      Then <effect>

      Examples:
        | who      | gets             | effect       |
        | attacker | has              | Disadvantage |
        | target   | is attacked with | Advantage    |

    @clause:blinded.check @for:skill,spot
    Scenario: A check that needs sight fails without it
      Given the check is made by sight
      And the character cannot see the target
      Then it fails automatically

    Scenario Outline: One of the two is blinded
      Given a melee attack and a blinded <who>
      When I attack
      Then the roll <result>
      And "blinded.attack.<who>" applies
      And the <who> cannot see the <other>

      Examples:
        | who      | other    | result           |
        | attacker | target   | has Disadvantage |
        | target   | attacker | has Advantage    |

    Scenario Outline: Reading a sign
      Given <situation>
      When I make an ability check
      Then it <result> automatically

      Examples:
        | situation                                          | result        |
        | a blinded character and the check is made by sight | fails         |
        | a blinded character                                | does not fail |
        | the check is made by sight                         | does not fail |

    Scenario: Can I still attack while blinded?
      Answer: Yes. You can attack while blinded, with Disadvantage. If you have to guess where the target is and guess
        wrong, you miss.

      Given a melee attack and a blinded attacker
      When I attack
      Then it is allowed
      And the roll has Disadvantage

    Scenario: Do two blinded creatures attack each other with Disadvantage?
      Answer: No. The attacker's blindness gives Disadvantage and the target's gives Advantage, so the roll is normal.

      Given a melee attack and a blinded attacker and a blinded target
      When I attack
      Then the roll is normal

    Scenario: Does a blinded enemy get an opportunity attack?
      Answer: No. An opportunity attack needs sight of the creature that is leaving, so a blinded enemy gets none.

      Given the enemy is blinded
      When I retreat
      Then it provokes no opportunity attack

    Scenario: Does being blinded hurt my Dexterity saves?
      Answer: No. Being blinded changes no saving throw.

      Given a Dexterity save
      And the creature is blinded
      When I make a saving throw
      Then the roll is normal
      And it does not fail automatically

    Scenario: Do attacks on a blinded creature have Advantage?
      Answer: Yes. Attack rolls against a blinded creature have Advantage.

      Given a melee attack and a blinded target
      When I attack
      Then the roll has Advantage

  Rule: Charmed
    Source: Conditions > Charmed
    Also called: charm, charmer, charm effect, beguiled, enthralled, bewitched
    In brief: Cannot attack the charmer, or aim harmful abilities or magic at it. The charmer has Advantage on social
    checks with it.

    - A charmed creature cannot attack whoever charmed it. Nor can it pick the charmer as the target of a harmful
      ability or magical effect.
    - The charmer has Advantage on ability checks for dealing with it socially, such as persuading or deceiving it.

    That is all. The condition does not make the creature obey, turn it on its friends or protect the charmer's allies,
    and damage does not end it. The spell or feature that caused it may add any of those.

    The text does not say whether catching the charmer in an area counts as targeting it.

    @clause:charmed.attack @for:attack,grapple,shove
    Scenario: The charmed cannot attack their charmer
      Given the attacker is charmed
      And the target is the charmer
      Then it is not allowed: a charmed creature cannot attack its charmer

    @clause:charmed.social @for:skill
    Scenario: The charmer has Advantage on social checks
      Given the target is charmed
      And the check is a social one, made by the charmer
      Then Advantage

    Scenario Outline: Anyone else may be attacked
      Given a melee attack and <situation>
      When I attack
      Then it is <allowed>

      Examples:
        | situation                                                 | allowed     |
        | a charmed attacker and the target is the charmer          | not allowed |
        | the target is the charmer                                 | not allowed |
        | a charmed attacker                                        | allowed     |
        | the target is the charmer and the attacker is not charmed | allowed     |

    Scenario Outline: Talking someone round
      Given <situation>
      When I make an ability check
      Then the roll <result>

      Examples:
        | situation                                                                    | result        |
        | the target is charmed and the check is a social one, made by the charmer     | has Advantage |
        | the check is a social one, made by the charmer                               | has Advantage |
        | the target is charmed                                                        | is normal     |
        | the target is not charmed and the check is a social one, made by the charmer | is normal     |

    Scenario: Can a charmed creature attack the charmer's allies?
      Answer: Yes. A charmed creature can attack anyone but its charmer.

      Given a melee attack and a charmed attacker
      And the target is not the charmer
      When I attack
      Then it is allowed
      And the roll is normal

    Scenario Outline: Can I grapple or shove the one who charmed me?
      Answer: No. A grapple or a shove is a kind of attack, and you cannot attack your charmer.

      Given the attacker is charmed
      And the target is the charmer
      When I <deed>
      Then it is not allowed

      Examples:
        | deed    |
        | grapple |
        | shove   |

    Scenario: Do I have Advantage to persuade someone I have charmed?
      Answer: Yes. You have Advantage on any ability check to deal socially with a creature that you have charmed.

      Given the target is charmed
      And the check is a social one, made by the charmer
      When I make an ability check
      Then the roll has Advantage

    Scenario: Can a charmed creature attack its charmer?
      Answer: No. A charmed creature cannot attack whoever charmed it.

      Given a melee attack and a charmed attacker
      And the target is the charmer
      When I attack
      Then it is not allowed

  Rule: Deafened
    Source: Conditions > Deafened
    Also called: deaf, deafness, cannot hear, loss of hearing, ears plugged
    In brief: Cannot hear, and fails any check that needs hearing. Attacks and saves do not change.

    A deafened creature hears nothing, and fails, with no roll, every ability check that needs hearing.

    That is all. Its attacks, its saving throws and its initiative do not change, and attackers gain nothing. It can
    still speak, so the condition does not stop a spell with a verbal component. An effect that works only on those who
    hear it says so itself.

    @clause:deafened.check @for:skill,spot
    Scenario: A check that needs hearing fails without it
      Given the character is deafened
      And the check is made by ear
      Then it fails automatically

    Scenario Outline: Listening at a door
      Given <situation>
      When I make an ability check
      Then it <result> automatically

      Examples:
        | situation                                         | result        |
        | a deafened character and the check is made by ear | fails         |
        | a deafened character                              | does not fail |
        | the check is made by ear                          | does not fail |

    Scenario Outline: Does a deafened creature fail every Perception check?
      Answer: No. A deafened creature fails only the checks that need hearing.

      Given the character is deafened
      And a Perception check
      And the check is made by <sense>
      When I make an ability check
      Then it <result> automatically

      Examples:
        | sense | result        |
        | ear   | fails         |
        | sight | does not fail |

    Scenario: Does being deafened affect initiative?
      Answer: No. Being deafened does not change initiative.

      Given the character is deafened
      When I roll initiative
      Then the roll is normal
      And the modifier is 0

    Scenario: Can a deafened creature cast a spell with a verbal component?
      Answer: Yes. Being deafened does not stop you from speaking, so you can still supply a verbal component.

      Given the character is deafened
      And the spell has a verbal component
      When I cast a spell
      Then it is allowed

  Rule: Frightened
    Source: Conditions > Frightened
    Also called: afraid, scared, feared, terrified, fear effect, source of fear, shaken, panicked
    In brief: Disadvantage on attacks and ability checks while the source of fear is in line of sight. Cannot willingly
    move closer to it.

    - A frightened creature has Disadvantage on its attack rolls and ability checks, for as long as it has a line of
      sight to what it fears. That goes for attacks on anyone, and for initiative.
    - It cannot choose to move any nearer to what it fears, even when that is out of sight. It can still be pushed or
      dragged there.

    Its saving throws do not change, and attackers gain nothing. It need not run away, unless the effect that frightened
    it says so.

    The text does not say whether shutting one's eyes, or the source turning invisible, breaks the line of sight.

    @clause:frightened.rolls @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: The frightened have Disadvantage while what they fear is in sight
      Given the attacker is frightened
      And the source of the fear is in sight
      Then Disadvantage

    @clause:frightened.move @for:turn,retreat
    Scenario: The frightened cannot move closer to what they fear
      Given the character is frightened
      Then note: It cannot choose to go any nearer to what it fears.

    Scenario Outline: What fear spoils
      Given <situation>
      When I <roll>
      Then the roll <result>

      Examples:
        | situation                                | roll                  | result           |
        | a melee attack and a frightened attacker | attack                | has Disadvantage |
        | a frightened character                   | make an ability check | has Disadvantage |
        | a frightened character                   | roll initiative       | has Disadvantage |
        | a Wisdom save and a frightened creature  | make a saving throw   | is normal        |

    Scenario Outline: Running away is allowed
      Given the character <is> frightened
      When I retreat
      Then it is allowed
      And "frightened.move" <applies>

      Examples:
        | is     | applies        |
        | is     | applies        |
        | is not | does not apply |

    Scenario: Does being frightened spoil my attacks on other enemies too?
      Answer: Yes. You have Disadvantage against every target while the source of your fear is in your line of sight.

      Given a melee attack and a frightened attacker
      And the source of the fear is in sight
      When I attack
      Then the roll has Disadvantage

    Scenario: Do I still have Disadvantage when the thing I fear is out of sight?
      Answer: No. Being frightened gives Disadvantage only while what you fear is in your line of sight. You still
        cannot move closer to it.

      Given a melee attack and a frightened attacker
      And the source of the fear is not in sight
      When I attack
      Then the roll is normal

    Scenario: Does being frightened give Disadvantage on saving throws?
      Answer: No. Being frightened affects attack rolls and ability checks, and no saving throw.

      Given a Wisdom save
      And the creature is frightened
      When I make a saving throw
      Then the roll is normal

    Scenario: Does a frightened creature have to run away?
      Answer: No. A frightened creature may stay and fight, unless the effect says otherwise. It only cannot move closer
        to what it fears.

      Given the character is frightened
      And the turn includes an attack
      When I take a turn
      Then it is allowed
      And "frightened.move" says "nearer"

    Scenario: Can a frightened creature attack what it fears?
      Answer: Yes. A frightened creature can attack what it fears, with Disadvantage while that is in its line of sight.
        It cannot choose to move closer.

      Given a melee attack and a frightened attacker
      When I attack
      Then it is allowed
      And the roll has Disadvantage

    Scenario: Can a frightened creature move away from what it fears?
      Answer: Yes. A frightened creature can move anywhere that is no closer to what it fears.

      Given the character is frightened
      And the character moves away
      When I retreat
      Then it is allowed

    Scenario: Does being frightened give Disadvantage on ability checks?
      Answer: Yes. A frightened creature has Disadvantage on all ability checks while what it fears is in its line of
      sight.

      Given the character is frightened
      And the source of the fear is in sight
      When I make an ability check
      Then the roll has Disadvantage

  Rule: Grappled
    Source: Conditions > Grappled
    Also called: grabbed, held, in a grapple, being grappled, seized, grappled condition
    In brief: Speed 0. No roll changes. Ends on an escape (an action), or if the grappler lets go, is incapacitated or
    is out of reach.

    A grappled creature has a speed of 0, and no bonus raises it. So it cannot walk away or stand up. It attacks, casts
    and saves as usual, and is no easier to hit.

    The grappler can drag or carry it at half speed, or at full speed if it is at least two sizes smaller.

    The condition ends if:

    - The creature spends its action and wins a contest of its Strength (Athletics) or Dexterity (Acrobatics) against
      the grappler's Strength (Athletics). A monster's grapple may give an escape DC instead.
    - The grappler lets go, which takes no action.
    - The grappler is incapacitated.
    - Some effect, such as a thunderwave, puts the creature out of the reach of whatever holds it.

    @clause:grappled.speed
    Scenario Outline: A grappled <who> has a speed of 0
      Given the <who> is grappled
      Then the <who> cannot move

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:grappled.no-speed @group:speed.stopped
    Scenario: Being grappled drops speed to 0
      Given the character is grappled
      And the usual speed is given
      Then the speed is 0
      And "exhaustion.speed" is set aside

    Scenario: Weary and grappled
      Given the character is grappled
      And exhaustion level 2
      And the usual speed is 30
      When I stand up
      Then the speed is 0
      And "exhaustion.speed" is set aside by "grappled.no-speed"

    Scenario: No figure is given for a grappled character whose speed is not named
      Given the character is grappled
      When I stand up
      Then "grappled.no-speed" does not apply

    Scenario: Held on the ground
      Given the character is prone and grappled
      When I stand up
      Then it is not allowed

    Scenario: A grappled target cannot dodge, but is no easier to hit
      Given a melee attack
      And the target is dodging and grappled
      When I attack
      Then the roll is normal

    Scenario: Do I have Advantage against a grappled creature?
      Answer: No. Being grappled makes a creature no easier to hit.

      Given a melee attack and a grappled target
      When I attack
      Then the roll is normal

    Scenario Outline: Do I attack with Disadvantage while grappled?
      Answer: No. While grappled, you attack the grappler or anyone else as usual.

      Given a melee attack and a grappled attacker
      And the target <is> the grappler
      When I attack
      Then the roll is normal

      Examples:
        | is     |
        | is     |
        | is not |

    Scenario: Can I cast a spell while grappled?
      Answer: Yes. A grapple takes away your speed, and leaves you your actions and your hands.

      Given the character is grappled
      And the turn includes an action spell
      When I take a turn
      Then it is allowed

    Scenario: Can I stand up while grappled?
      Answer: No. A grapple leaves you a speed of 0, so you cannot stand up until it ends.

      Given the character is prone and grappled
      When I stand up
      Then it is not allowed

    Scenario: Does being grappled give Disadvantage on Dexterity saves?
      Answer: No. Being grappled changes no saving throw. It is being restrained that hinders Dexterity saves.

      Given a Dexterity save
      And the creature is grappled
      When I make a saving throw
      Then the roll is normal

    Scenario: Is a grappled creature also restrained?
      Answer: No. Grappled and restrained are separate conditions. A grapple restrains only if the attack or feature
      behind it says so.

      Given a melee attack and a grappled target
      When I attack
      Then the target is not restrained
      And the roll is normal

    Scenario: Can I teleport out of a grapple?
      Answer: Yes. Teleporting needs no speed, and a grapple ends once you are out of the grappler's reach.

      Given the character is grappled
      And the character teleports
      When I retreat
      Then it is allowed

  Rule: Incapacitated
    Source: Conditions > Incapacitated
    Also called: incap, incapacitation, cannot act, no actions, out of action
    In brief: No actions, bonus actions or reactions. Concentration, its grapples and Dodge end. It can still move, and
    attackers gain nothing.

    An incapacitated creature takes no actions and no reactions. With its actions go its bonus actions.

    Other rules add that:

    - Its concentration ends.
    - Anyone that it was grappling is free.
    - It loses the benefit of the Dodge action.
    - It does not hinder a ranged attack made within 5 feet of it.

    By itself the condition does not stop it from moving or speaking, changes none of its saving throws and gives
    attackers nothing. A grapple or a shove against it is still a contest. Anyone paralyzed, petrified, stunned or
    unconscious is incapacitated too, and suffers more besides.

    @clause:incapacitated.act @for:attack,grapple,shove,escape,hide
    Scenario: The incapacitated cannot act
      Given the attacker is incapacitated
      Then it is not allowed: an incapacitated creature can take no action or reaction

    @clause:incapacitated.turn @for:turn
    Scenario: The incapacitated have no actions to spend
      Given the character is incapacitated
      Then "turn.actions" is set aside

    @clause:incapacitated.deeds @for:turn
    Scenario: The incapacitated do nothing that takes an action
      Given the character is incapacitated
      And the actions needed plus the bonus actions needed plus the reactions needed is at least 1
      Then it is not allowed: it is incapacitated

    Scenario: The verdict gives the cause
      Given the character is stunned
      And the turn includes a dash
      When I take a turn
      Then the verdict includes "it is incapacitated"
      And "turn.has-action" is set aside by "incapacitated.turn"

    @clause:incapacitated.check @for:skill
    Scenario: The incapacitated cannot make a check that takes an action
      Given the character is incapacitated
      Then the verdict says: being incapacitated, it cannot try anything that takes an action
      And the GM decides: whether it can make this check at all

    Scenario Outline: Picking a lock
      Given the character is <condition>
      When I make an ability check
      Then "incapacitated.check" <result>

      Examples:
        | condition   | result           |
        | unconscious | is the GM's call |
        | prone       | does not apply   |

    Scenario Outline: What is left to an incapacitated character
      Given the character is incapacitated
      And <situation>
      When I <deed>
      Then it is <allowed>

      Examples:
        | situation                            | deed        | allowed     |
        | a melee attack                       | attack      | not allowed |
        | the turn includes a dash             | take a turn | not allowed |
        | the turn includes other bonus action | take a turn | not allowed |
        | the turn includes other reaction     | take a turn | not allowed |
        | the turn includes a move             | take a turn | allowed     |
        | bright light                         | stand up    | allowed     |

    Scenario: An incapacitated target is no easier to hit
      Given a melee attack and an incapacitated target
      When I attack
      Then the roll is normal
      And a hit is not a critical hit

    Scenario: Can an incapacitated creature still move?
      Answer: Yes. An incapacitated creature can move, unless something else stops it, such as being paralyzed.

      Given the character is incapacitated
      And the turn includes a move
      When I take a turn
      Then it is allowed

    Scenario: Can I take a bonus action while incapacitated?
      Answer: No. While incapacitated you have no action, bonus action or reaction.

      Given the character is incapacitated
      And the turn includes other bonus action
      When I take a turn
      Then it is not allowed

    Scenario Outline: Do attacks on an incapacitated creature have Advantage?
      Answer: No. Being incapacitated gives attackers no Advantage by itself. Being paralyzed, petrified, stunned or
        unconscious does.

      Given a melee attack
      And the target is <condition>
      When I attack
      Then the roll <result>

      Examples:
        | condition     | result        |
        | incapacitated | is normal     |
        | paralyzed     | has Advantage |
        | petrified     | has Advantage |
        | stunned       | has Advantage |
        | unconscious   | has Advantage |

    Scenario: Does an incapacitated creature still make saving throws?
      Answer: Yes. An incapacitated creature makes saving throws as usual, since a save is not an action.

      Given a Dexterity save
      And the creature is incapacitated
      When I make a saving throw
      Then it does not fail automatically
      And the roll is normal

    Scenario: Can an incapacitated creature speak?
      Answer: Yes. Being incapacitated does not by itself stop speech. Being paralyzed, petrified or unconscious does.

      Given the character is incapacitated
      And the turn includes speaking
      When I take a turn
      Then it is allowed

    Scenario: Can I cast a spell while incapacitated?
      Answer: No. An incapacitated creature has no action, bonus action or reaction to cast a spell with.

      Given the character is incapacitated
      When I cast a spell
      Then it is not allowed

  Rule: Invisible
    Source: Conditions > Invisible
    Also called: invis, invisible creature, invisible attacker, invisible target, turned invisible, seeing the invisible
    In brief: Its attacks have Advantage. Attacks on it have Disadvantage. It can always try to hide, but noise and
    tracks give its place away.

    - An invisible creature's attack rolls have Advantage, and attack rolls made at it have Disadvantage.
    - Only magic or a special sense can see it. Anyone else gets no opportunity attack on it, and cannot pick it for a
      spell that needs a seen target.
    - It counts as heavily obscured when it hides, so it can always try.
    - Its noise and its tracks can still show where it is. Being invisible is not the same as being hidden.

    Attacking does not end the condition, unless the spell or feature says so.

    As written, the Advantage and Disadvantage hold even against someone who can see the creature. Many tables rule
    otherwise.

    @clause:sight.invisible @for:attack,retreat,hide,cast
    Scenario Outline: An invisible <other> is not seen
      Given the <other> is invisible
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:invisible.revealed
    Scenario Outline: Magic shows the <who> what is invisible
      Given the <who> is able to see invisible things
      Then "sight.invisible.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:invisible.attack @for:attack
    Scenario Outline: An invisible <who> <gets> <effect>
      Given the <who> is invisible
      Then <effect>

      Examples:
        | who      | gets             | effect       |
        | attacker | has              | Advantage    |
        | target   | is attacked with | Disadvantage |

    @clause:invisible.spot @for:spot
    Scenario: The invisible can still be found
      Given the target is invisible
      Then note: Eyes alone will not show it, but noise or tracks can give its place away.

    Scenario Outline: One of the two is invisible
      Given a melee attack and an invisible <who>
      When I attack
      Then the roll <result>
      And "invisible.attack.<who>" applies
      And the <other> cannot see the <who>

      Examples:
        | who      | other    | result           |
        | attacker | target   | has Advantage    |
        | target   | attacker | has Disadvantage |

    Scenario: Being in the dark is not being invisible
      Given a melee attack and the target is in darkness and the attacker is in darkness
      And the attacker has darkvision
      When I attack
      Then "invisible.attack" does not apply

    Scenario: Nor is a target in shadow invisible
      Given a melee attack and the target is in darkness
      When I attack
      Then "invisible.attack" does not apply

    Scenario Outline: Seeing the invisible
      Given a melee attack and an invisible <other>
      And the <who> is able to see invisible things
      When I attack
      Then the <who> can see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    Scenario Outline: Searching for someone
      Given the target <is> invisible
      When I try to spot
      Then it does not fail automatically
      And "invisible.spot" <applies>

      Examples:
        | is     | applies        |
        | is     | applies        |
        | is not | does not apply |

    Scenario: Can I attack an invisible creature?
      Answer: Yes. You can attack an invisible creature, with Disadvantage. If you aim at the wrong place, you miss.

      Given a melee attack and an invisible target
      When I attack
      Then it is allowed
      And the roll has Disadvantage

    Scenario Outline: Does an invisible creature provoke opportunity attacks?
      Answer: No. An invisible creature provokes no opportunity attack, unless the enemy has some way to see it.

      Given the character is invisible
      And <enemy>
      When I retreat
      Then it provokes <attack>

      Examples:
        | enemy                             | attack                |
        | the enemy does not have truesight | no opportunity attack |
        | the enemy has truesight           | an opportunity attack |

    Scenario: Does an invisible attacker keep Advantage against someone who can see it?
      Answer: Yes. As written, an invisible attacker has Advantage even against someone who can see it. Many tables rule
        the other way.

      Given a melee attack and an invisible attacker
      And the target is able to see invisible things
      When I attack
      Then the roll has Advantage

    Scenario: Does being invisible help my initiative?
      Answer: No. Being invisible does not change your initiative roll.

      Given the character is invisible
      When I roll initiative
      Then the roll is normal

    Scenario: Do I have Advantage on attacks while invisible?
      Answer: Yes. While you are invisible, your attack rolls have Advantage against any creature that cannot see you.

      Given a melee attack and an invisible attacker
      When I attack
      Then the roll has Advantage

  @entry:invisible
  Rule: Invisibility helps even against those who see through it
    Source: Conditions > Invisible

    The condition changes attack rolls with no word about being seen, and we take it as written.

    @clause:invisible.seen @for:attack @reading
    Scenario Outline: The invisible <who> is seen, but keeps the benefit
      Given the <who> is invisible
      And the <other> can see the <who>
      Then note: The condition's effect on attacks does not depend on being unseen.

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    Scenario Outline: Truesight against invisibility
      Given a melee attack and an invisible <who>
      And the <other> has truesight
      When I attack
      Then the roll <result>
      And "invisible.seen.<who>" applies
      And another reading would change the answer

      Examples:
        | who      | other    | result           |
        | attacker | target   | has Advantage    |
        | target   | attacker | has Disadvantage |

    Scenario Outline: The point arises only for someone invisible and seen
      Given a melee attack and <situation>
      When I attack
      Then "invisible.seen" does not apply

      Examples:
        | situation                                     |
        | bright light                                  |
        | an invisible attacker and an invisible target |

  Rule: Paralyzed
    Source: Conditions > Paralyzed
    Also called: paralysed, paralysis, paralyze, frozen in place, held by magic
    In brief: Incapacitated; cannot move or speak. Fails Strength and Dexterity saves. Attacks on it have Advantage, and
    hits from within 5 feet are critical.

    - A paralyzed creature is incapacitated: it has no actions, bonus actions or reactions, and its concentration ends.
    - It can neither move nor speak.
    - Attack rolls made at it have Advantage.
    - A hit on it from within 5 feet is a critical hit. The attack must still hit. Only the distance matters, so a bolt
      from 5 feet earns the critical hit and a pike from 10 feet does not.
    - It fails Strength and Dexterity saving throws with no roll, and makes the others as usual.

    Its AC does not change. The condition does not knock it prone, make it drop anything or leave it unaware.

    @clause:paralyzed.still
    Scenario Outline: A paralyzed <who> can neither act nor move
      Given the <who> is paralyzed
      Then the <who> is incapacitated
      And the <who> cannot move

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:paralyzed.target @for:attack
    Scenario: A paralyzed target is attacked with Advantage
      Given the target is paralyzed
      Then Advantage

    @clause:paralyzed.critical @for:attack
    Scenario: A hit on a paralyzed target from within 5 feet is critical
      Given a paralyzed target within 5 feet
      Then a hit is a critical hit

    @clause:paralyzed.save @for:save
    Scenario: The paralyzed fail Strength and Dexterity saves
      Given the creature is paralyzed
      And a Strength save or a Dexterity save
      Then it fails automatically

    Scenario Outline: Attacking a paralyzed target
      Given a <kind> attack
      And a paralyzed target <feet> feet away
      When I attack
      Then the roll has Advantage
      And a hit <critical> a critical hit
      And the target cannot move

      Examples:
        | kind   | feet | critical |
        | melee  | 5    | is       |
        | ranged | 5    | is       |
        | melee  | 10   | is not   |
        | ranged | 6    | is not   |

    Scenario: Do attacks on a paralyzed creature hit automatically?
      Answer: No. An attack on a paralyzed creature is rolled with Advantage against its usual AC, and can miss.

      Given a melee attack and a paralyzed target
      And the roll is 14 and the base AC is 15
      When I attack
      Then the roll has Advantage
      And the attack misses

    Scenario: Is a hit with a reach weapon from 10 feet a critical hit on a paralyzed target?
      Answer: No. A hit on a paralyzed creature is automatically critical only from within 5 feet. From further off you
        just have Advantage.

      Given a melee attack
      And a paralyzed target 10 feet away
      When I attack
      Then the roll has Advantage
      And a hit is not a critical hit

    Scenario: Does a ranged or spell attack from 5 feet crit a paralyzed target?
      Answer: Yes. Any attack that hits a paralyzed creature from within 5 feet is a critical hit.

      Given a ranged attack and a spell attack
      And a paralyzed target 5 feet away
      When I attack
      Then a hit is a critical hit

    Scenario Outline: Can a paralyzed creature still make Wisdom and Constitution saves?
      Answer: Yes. A paralyzed creature automatically fails only Strength and Dexterity saves, and makes the others as
        usual.

      Given a <ability> save
      And the creature is paralyzed
      When I make a saving throw
      Then it does not fail automatically

      Examples:
        | ability      |
        | Wisdom       |
        | Constitution |

    Scenario: Can a paralyzed creature speak?
      Answer: No. A paralyzed creature can neither speak nor move.

      Given the character is paralyzed
      And the turn includes speaking
      When I take a turn
      Then it is not allowed

    Scenario: Does a paralyzed creature automatically fail Dexterity saves?
      Answer: Yes. A paralyzed creature fails every Strength and Dexterity save with no roll.

      Given a Dexterity save
      And the creature is paralyzed
      When I make a saving throw
      Then it fails automatically

  Rule: Petrified
    Source: Conditions > Petrified
    Also called: petrification, petrify, turned to stone, statue, stoned
    In brief: Incapacitated, unaware, cannot move or speak. Attacks on it have Advantage. Fails Strength and Dexterity
    saves. Resists all damage. Immune to poison and disease.

    A petrified creature has become stone, or some other lifeless solid, and so has all the nonmagical gear on it. It
    weighs ten times as much, and does not age.

    - It is incapacitated, can neither move nor speak, and notices nothing around it.
    - Attack rolls made at it have Advantage. A hit is not automatically critical.
    - It fails Strength and Dexterity saving throws with no roll.
    - It has resistance to every type of damage.
    - It is immune to poison and to disease. Any that it already had is put on hold, and is not cured.

    @clause:petrified.still
    Scenario Outline: A petrified <who> can neither act nor move
      Given the <who> is petrified
      Then the <who> is incapacitated
      And the <who> cannot move

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:petrified.target @for:attack
    Scenario: A petrified target is attacked with Advantage
      Given the target is petrified
      Then Advantage

    @clause:petrified.save @for:save
    Scenario: The petrified fail Strength and Dexterity saves
      Given the creature is petrified
      And a Strength save or a Dexterity save
      Then it fails automatically

    @clause:petrified.resists
    Scenario: A petrified creature resists all damage
      Given the target is petrified
      Then the target is resistant

    @clause:petrified.not-poisoned
    Scenario: Being poisoned does nothing to a petrified creature
      Given the character is petrified
      Then "poisoned.rolls" is set aside

    Scenario: Shooting a statue from beside it
      Given a ranged attack
      And a petrified target 5 feet away
      When I attack
      Then the roll has Advantage
      And a hit is not a critical hit
      And the target cannot move

    Scenario: Chipping a statue
      Given the damage rolled is 12
      And the target is petrified
      When I work out the damage
      Then the damage is 6

    Scenario: Poisoned, then turned to stone
      Given the character is petrified and poisoned
      When I make an ability check
      Then "poisoned.rolls" is set aside by "petrified.not-poisoned"

    Scenario: A statue stays where it is
      Given the character is petrified
      When I move
      Then the character cannot move
      And it is not allowed

    Scenario: Are hits on a petrified creature automatic critical hits?
      Answer: No. Attacks on a petrified creature have Advantage, but a hit is not automatically critical.

      Given a melee attack
      And a petrified target 5 feet away
      When I attack
      Then the roll has Advantage
      And a hit is not a critical hit

    Scenario Outline: Does a petrified creature resist even psychic or force damage?
      Answer: Yes. A petrified creature has resistance to every type of damage.

      Given the damage rolled is 20 and <type> damage
      And the target is petrified
      When I work out the damage
      Then the damage is 10

      Examples:
        | type    |
        | psychic |
        | force   |

    Scenario: Does poison damage hurt a petrified creature?
      Answer: No. A petrified creature is immune to poison.

      Given the damage rolled is 20 and poison damage
      And the target is petrified
      When I work out the damage
      Then the damage is 0

  @entry:petrified
  Rule: A statue ignores poison and notices nothing
    Source: Conditions > Petrified

    @clause:petrified.poison
    Scenario: A petrified creature is immune to poison damage
      Given the target is petrified
      And poison damage
      Then the target is immune

    @clause:petrified.unaware @for:skill,spot
    Scenario: The petrified are unaware
      Given the character is petrified
      And a Perception check or the check is made by sight or the check is made by ear
      Then it fails automatically

    Scenario Outline: Twelve poison damage
      Given the damage rolled is 12 and poison damage
      And the target <is> petrified
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | is     | damage |
        | is     | 0      |
        | is not | 12     |

    Scenario Outline: A statue on watch
      Given the character is petrified
      And <situation>
      When I <check>
      Then it <result> automatically

      Examples:
        | situation                                             | check                 | result        |
        | bright light                                          | try to spot           | fails         |
        | a Perception check and the check is not made by sight | make an ability check | fails         |
        | the check is made by sight                            | make an ability check | fails         |
        | the check is made by ear                              | make an ability check | fails         |
        | bright light                                          | make an ability check | does not fail |

  Rule: Poisoned
    Source: Conditions > Poisoned
    Also called: poisoned condition, being poisoned, envenomed, sickened, nauseated
    In brief: Disadvantage on attack rolls and ability checks, initiative included. Saves do not change.

    A poisoned creature rolls its attacks and its ability checks with Disadvantage. Initiative is an ability check, and
    so is a try at escaping a grapple.

    Its saving throws do not change, and nor do the DCs of its spells. The condition deals no damage, and taking poison
    damage does not bring it on. The poison or the attack says whether it does either, and how long the condition lasts.

    @clause:poisoned.rolls @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: The poisoned have Disadvantage on attacks and ability checks
      Given the attacker is poisoned
      Then Disadvantage

    Scenario Outline: What poison spoils
      Given <situation>
      When I <roll>
      Then the roll <result>

      Examples:
        | situation                                   | roll                  | result           |
        | a melee attack and a poisoned attacker      | attack                | has Disadvantage |
        | a poisoned character                        | make an ability check | has Disadvantage |
        | a poisoned character                        | roll initiative       | has Disadvantage |
        | a Constitution save and a poisoned creature | make a saving throw   | is normal        |

    Scenario: Does being poisoned give Disadvantage on Constitution saves?
      Answer: No. Being poisoned affects attack rolls and ability checks, and no saving throw.

      Given a Constitution save
      And the creature is poisoned
      When I make a saving throw
      Then the roll is normal

    Scenario: Does being poisoned affect initiative?
      Answer: Yes. Initiative is an ability check, so being poisoned gives it Disadvantage.

      Given the character is poisoned
      When I roll initiative
      Then the roll has Disadvantage

    Scenario: Does being poisoned affect spell attacks?
      Answer: Yes. Being poisoned gives Disadvantage on every attack roll, a spell's included.

      Given a ranged attack 30 feet away and a spell attack
      And the attacker is poisoned
      When I attack
      Then the roll has Disadvantage

    Scenario: Does being poisoned give Disadvantage on ability checks?
      Answer: Yes. A poisoned creature has Disadvantage on every ability check, as well as on its attack rolls.

      Given the character is poisoned
      When I make an ability check
      Then the roll has Disadvantage

  Rule: Prone
    Source: Conditions > Prone
    Also called: knocked down, knocked prone, lying down, on the ground, tripped, standing up, getting up, crawling,
    crawl, drop prone
    In brief: Attacks on it: Advantage within 5 feet, Disadvantage beyond. Its attacks: Disadvantage. Standing costs
    half its speed. Crawling costs double. Dropping is free.

    - An attack on a prone creature has Advantage from within 5 feet, and Disadvantage from any further. The kind of
      attack does not matter.
    - Its own attack rolls have Disadvantage. Its saving throws do not change.
    - Standing up ends the condition. It costs movement equal to half the creature's speed, takes no action and provokes
      no opportunity attack. It cannot be done with a speed of 0, or with too little movement left.
    - Until it stands, it can only crawl, or move by magic such as teleporting. A foot of crawling costs 2 feet of
      movement, or 3 in difficult terrain.
    - Dropping prone costs no movement.

    A flier that is knocked prone falls, unless it can hover or magic holds it up.

    @clause:prone.attacker @for:attack
    Scenario: A prone attacker has Disadvantage
      Given a prone attacker
      Then Disadvantage

    @clause:prone.close @for:attack
    Scenario: A prone target is attacked with Advantage from within 5 feet
      Given a prone target within 5 feet
      Then Advantage

    @clause:prone.far @for:attack
    Scenario: A prone target is attacked with Disadvantage from beyond 5 feet
      Given a prone target beyond 5 feet
      Then Disadvantage

    Scenario Outline: Attacking a prone target
      Given a <kind> attack
      And a prone target <feet> feet away
      When I attack
      Then the roll <result>

      Examples:
        | kind   | feet | result           |
        | melee  | 5    | has Advantage    |
        | melee  | 6    | has Disadvantage |
        | melee  | 10   | has Disadvantage |
        | ranged | 5    | is normal        |
        | ranged | 30   | has Disadvantage |

    Scenario: Shooting while prone
      Given a ranged attack 30 feet away and a prone attacker
      When I attack
      Then the roll has Disadvantage

    Scenario: Does a reach weapon get Advantage on a prone target 10 feet away?
      Answer: No. An attack on a prone target has Advantage only from within 5 feet. From any further it has
        Disadvantage, even with a reach weapon.

      Given a melee attack
      And a prone target 10 feet away
      When I attack
      Then the roll has Disadvantage

    Scenario: Do I have Advantage shooting a prone enemy right next to me?
      Answer: No. A shot at a prone enemy within 5 feet is a normal roll. Its being prone gives Advantage, but shooting
        beside an enemy who sees you and can act gives Disadvantage.

      Given a ranged attack
      And a prone target 5 feet away
      When I attack
      Then the roll is normal

    Scenario: Can I fire a crossbow while prone without a penalty?
      Answer: No. All your attack rolls have Disadvantage while you are prone.

      Given a ranged attack 30 feet away and a prone attacker
      When I attack
      Then the roll has Disadvantage

    Scenario Outline: What do I roll if my target and I are both prone?
      Answer: One die, if you are within 5 feet: your Disadvantage and the Advantage against it cancel. From further off
      you have Disadvantage.

      Given a melee attack and a prone attacker
      And a prone target <feet> feet away
      When I attack
      Then the roll <result>

      Examples:
        | feet | result           |
        | 5    | is normal        |
        | 10   | has Disadvantage |

    Scenario: How much movement does it cost to get up from prone?
      Answer: Half your speed, so 15 feet if your speed is 30. It takes no action.

      Given the character is prone
      And the usual speed is 30
      When I stand up
      Then the cost is 15

    Scenario: Does being prone give Disadvantage on Dexterity saves?
      Answer: No. Being prone changes no saving throw.

      Given a Dexterity save
      And the creature is prone
      When I make a saving throw
      Then the roll is normal

    Scenario: Can I stand up with less than half my movement left?
      Answer: No. Standing up costs half your speed, and you cannot do it with less movement left than that.

      Given the usual speed is 30 and the movement left is 10
      When I stand up
      Then it is not allowed

    Scenario: Does standing up take an action?
      Answer: No. Standing up from prone takes no action. It costs movement equal to half your speed.

      Given the character is prone
      And the turn includes standing up
      When I take a turn
      Then the actions needed are 0
      And the halves of speed used are 1

    Scenario: Do melee attacks have Advantage against a prone target?
      Answer: Yes. An attack on a prone target has Advantage, as long as the attacker is within 5 feet of it.

      Given a melee attack
      And a prone target 5 feet away
      When I attack
      Then the roll has Advantage

    Scenario: Do ranged attacks have Disadvantage against a prone target?
      Answer: Yes. Any attack on a prone target has Disadvantage from more than 5 feet away.

      Given a ranged attack
      And a prone target 30 feet away
      When I attack
      Then the roll has Disadvantage

    Scenario: Can I move while prone without standing up?
      Answer: Yes. A prone creature can crawl, and each foot of crawling costs one more.

      Given the character is prone and the usual speed is 30
      And the character is crawling
      When I move
      Then it is allowed
      And the farthest it can go is 15

  Rule: Restrained
    Source: Conditions > Restrained
    Also called: entangled, tied up, bound, webbed, ensnared
    In brief: Speed 0. Its attacks and Dexterity saves have Disadvantage. Attacks on it have Advantage.

    - A restrained creature has a speed of 0, and nothing raises it. So it cannot stand up, and gains nothing from the
      Dash or Dodge action.
    - Attack rolls made at it have Advantage. A hit is not automatically critical.
    - Its own attack rolls have Disadvantage.
    - Its Dexterity saving throws have Disadvantage.

    It keeps its actions and reactions, and can cast spells. Its ability checks and its other saves do not change. The
    net, web or spell that holds it says how to get free.

    @clause:restrained.speed
    Scenario Outline: A restrained <who> has a speed of 0
      Given the <who> is restrained
      Then the <who> cannot move

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:restrained.no-speed @group:speed.stopped
    Scenario: Being restrained drops speed to 0
      Given the character is restrained
      And the usual speed is given
      Then the speed is 0
      And "exhaustion.speed" is set aside

    Scenario: Weary and restrained
      Given the character is restrained
      And exhaustion level 2
      And the usual speed is 30
      When I stand up
      Then the speed is 0
      And "exhaustion.speed" is set aside by "restrained.no-speed"

    Scenario: No figure is given for a restrained character whose speed is not named
      Given the character is restrained
      When I stand up
      Then "restrained.no-speed" does not apply

    @clause:restrained.attack @for:attack
    Scenario Outline: A restrained <who> <gets> <effect>
      Given the <who> is restrained
      Then <effect>

      Examples:
        | who      | gets             | effect       |
        | attacker | has              | Disadvantage |
        | target   | is attacked with | Advantage    |

    @clause:restrained.save @for:save
    Scenario: The restrained have Disadvantage on Dexterity saves
      Given the creature is restrained
      And a Dexterity save
      Then Disadvantage

    Scenario Outline: Caught in a net
      Given <situation>
      When I <deed>
      Then <result>

      Examples:
        | situation                                               | deed                | result                    |
        | a melee attack and a restrained attacker                | attack              | the roll has Disadvantage |
        | a melee attack and the target is restrained and dodging | attack              | the roll has Advantage    |
        | a Dexterity save and a restrained creature              | make a saving throw | the roll has Disadvantage |
        | a Strength save and a restrained creature               | make a saving throw | the roll is normal        |
        | a Dexterity save                                        | make a saving throw | the roll is normal        |
        | a restrained character                                  | retreat             | it is not allowed         |

    Scenario: Can I cast a spell while restrained?
      Answer: Yes. You can cast spells while restrained, though any attack roll has Disadvantage.

      Given the character is restrained
      And the turn includes an action spell
      When I take a turn
      Then it is allowed

    Scenario: Does a restrained creature automatically fail Dexterity saves?
      Answer: No. A restrained creature rolls its Dexterity saves, with Disadvantage.

      Given a Dexterity save
      And the creature is restrained
      When I make a saving throw
      Then it does not fail automatically
      And the roll has Disadvantage

    Scenario: Do I have Disadvantage on the check to break free while restrained?
      Answer: No. Being restrained changes no ability check.

      Given the character is restrained
      When I try to escape
      Then the roll is normal

    Scenario: Can a restrained creature still attack?
      Answer: Yes. A restrained creature keeps its actions and can attack, with Disadvantage.

      Given a melee attack and a restrained attacker
      When I attack
      Then it is allowed
      And the roll has Disadvantage

    Scenario: Do attacks on a restrained creature have Advantage?
      Answer: Yes. Attack rolls against a restrained creature have Advantage, at any distance.

      Given a ranged attack 30 feet away and a restrained target
      When I attack
      Then the roll has Advantage

    Scenario Outline: Can a restrained creature move?
      Answer: No. A restrained creature has a speed of 0, so it can neither walk nor stand up.

      Given the character is restrained
      And the turn includes <deed>
      When I take a turn
      Then it is not allowed

      Examples:
        | deed        |
        | a move      |
        | standing up |

  Rule: Stunned
    Source: Conditions > Stunned
    Also called: stun, stunning, stun effect, stunlocked, reeling
    In brief: Incapacitated and cannot move. Fails Strength and Dexterity saves. Attacks on it have Advantage, with no
    automatic critical hits.

    - A stunned creature is incapacitated: it has no actions, bonus actions or reactions, and its concentration ends.
    - It cannot move, and its speech is halting.
    - Attack rolls made at it have Advantage. A hit is not automatically critical.
    - It fails Strength and Dexterity saving throws with no roll, and makes the others as usual.

    The condition does not knock it prone or make it drop anything.

    @clause:stunned.incapacitated
    Scenario Outline: A stunned <who> is incapacitated
      Given the <who> is stunned
      Then the <who> is incapacitated

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:stunned.target @for:attack
    Scenario: A stunned target is attacked with Advantage
      Given the target is stunned
      Then Advantage

    @clause:stunned.save @for:save
    Scenario: The stunned fail Strength and Dexterity saves
      Given the creature is stunned
      And a Strength save or a Dexterity save
      Then it fails automatically

    Scenario: Shooting a stunned target from beside it
      Given a ranged attack
      And a stunned target 5 feet away
      When I attack
      Then the roll has Advantage
      And a hit is not a critical hit

    Scenario: Can a stunned creature move?
      Answer: No. A stunned creature can neither move nor act.

      Given the character is stunned
      And the turn includes a move
      When I take a turn
      Then it is not allowed

    Scenario: Are hits on a stunned creature automatic critical hits?
      Answer: No. Attacks on a stunned creature have Advantage, but a hit is not automatically critical.

      Given a melee attack
      And a stunned target 5 feet away
      When I attack
      Then the roll has Advantage
      And a hit is not a critical hit

    Scenario: Does being stunned break concentration?
      Answer: Yes. Being stunned incapacitates you, which ends concentration with no save.

      Given the creature is stunned
      When I check concentration
      Then concentration ends

    Scenario: Does a stunned creature automatically fail Dexterity saves?
      Answer: Yes. A stunned creature fails every Strength and Dexterity save with no roll.

      Given a Dexterity save
      And the creature is stunned
      When I make a saving throw
      Then it fails automatically

    Scenario: Can a stunned creature take a reaction?
      Answer: No. A stunned creature is incapacitated, so it has no action, bonus action or reaction.

      Given the character is stunned
      And the turn includes a reaction
      When I take a turn
      Then it is not allowed

  @entry:stunned
  Rule: The stunned stay where they are
    Source: Conditions > Stunned

    @clause:stunned.speed
    Scenario: A stunned character cannot move
      Given the character is stunned
      Then the character cannot move

    Scenario: Stunned on the floor
      Given the character is stunned and prone
      When I stand up
      Then it is not allowed

  Rule: Unconscious
    Source: Conditions > Unconscious
    Also called: out cold, passed out, asleep, sleeping, senseless, unconsciousness, coup de grace
    In brief: Incapacitated, prone, unaware; drops everything. Fails Strength and Dexterity saves. Within 5 feet:
    Advantage, and hits are critical. Further off: normal roll.

    - An unconscious creature is incapacitated, can neither move nor speak, and notices nothing around it.
    - It lets go of what it holds, and falls prone. Waking does not stand it up.
    - Attack rolls made at it have Advantage. From beyond 5 feet its being prone cancels that, so the roll is normal.
    - A hit on it from within 5 feet is a critical hit. The attack must still hit, and there is no rule for a finishing
      blow.
    - It fails Strength and Dexterity saving throws with no roll, and makes the others as usual.

    A creature that fell unconscious at 0 hit points wakes on regaining any. Until then, damage costs it a failed death
    save, or two for a critical hit. The text does not say that ordinary sleep is this condition, though most tables
    treat it so.

    @clause:unconscious.still
    Scenario Outline: An unconscious <who> is prone, and can neither act nor move
      Given the <who> is unconscious
      Then the <who> is incapacitated
      And the <who> is prone
      And the <who> cannot move

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:unconscious.target @for:attack
    Scenario: An unconscious target is attacked with Advantage
      Given the target is unconscious
      Then Advantage

    @clause:unconscious.critical @for:attack
    Scenario: A hit on an unconscious target from within 5 feet is critical
      Given an unconscious target within 5 feet
      Then a hit is a critical hit

    @clause:unconscious.save @for:save
    Scenario: The unconscious fail Strength and Dexterity saves
      Given the creature is unconscious
      And a Strength save or a Dexterity save
      Then it fails automatically

    @clause:unconscious.unaware @for:skill,spot
    Scenario: The unconscious are unaware
      Given the character is unconscious
      And a Perception check or the check is made by sight or the check is made by ear
      Then it fails automatically

    @clause:unconscious.no-watch @for:hide
    Scenario: An unconscious enemy sees nothing
      Given the enemy is unconscious
      Then the enemy cannot see the attacker

    Scenario Outline: Attacking an unconscious target
      Given a <kind> attack
      And an unconscious target <feet> feet away
      When I attack
      Then the roll <result>
      And a hit <critical> a critical hit
      And the target cannot move

      Examples:
        | kind   | feet | result        | critical |
        | melee  | 5    | has Advantage | is       |
        | ranged | 5    | has Advantage | is       |
        | melee  | 6    | is normal     | is not   |
        | ranged | 30   | is normal     | is not   |

    Scenario Outline: Out cold on watch
      Given the character is unconscious
      And <situation>
      When I <check>
      Then it <result> automatically

      Examples:
        | situation                                             | check                 | result        |
        | bright light                                          | try to spot           | fails         |
        | a Perception check and the check is not made by sight | make an ability check | fails         |
        | the check is made by sight                            | make an ability check | fails         |
        | the check is made by ear                              | make an ability check | fails         |
        | bright light                                          | make an ability check | does not fail |

    Scenario: Creeping past a guard who is out cold
      Given darkness and the enemy has darkvision
      And the enemy is unconscious
      When I hide
      Then the enemy cannot see the attacker
      And it is allowed

    Scenario: Out cold on the floor
      Given the character is unconscious
      When I move
      Then the character is prone
      And the character cannot move
      And it is not allowed

    Scenario: Do I have Advantage shooting an unconscious creature from across the room?
      Answer: No. An unconscious creature is also prone, which cancels the Advantage from beyond 5 feet, so the roll is
        normal.

      Given a ranged attack
      And an unconscious target 30 feet away
      When I attack
      Then the roll is normal

    Scenario Outline: Is every hit on an unconscious creature a critical hit?
      Answer: No. A hit on an unconscious creature is automatically critical only from within 5 feet.

      Given a melee attack
      And an unconscious target <feet> feet away
      When I attack
      Then a hit <is> a critical hit

      Examples:
        | feet | is     |
        | 5    | is     |
        | 10   | is not |

    Scenario: Does an unconscious creature get a Dexterity save against a fireball?
      Answer: No. An unconscious creature automatically fails Strength and Dexterity saves.

      Given a Dexterity save
      And the creature is unconscious
      When I make a saving throw
      Then it fails automatically

    Scenario: Does an unconscious creature drop what it holds?
      Answer: Yes. A creature that falls unconscious drops whatever it is holding, and falls prone.

      Given the character is unconscious
      When I ask when it ends
      Then "unconscious.dropped" says "drops whatever it holds"

  @entry:paralyzed,petrified,stunned,unconscious
  Rule: Four conditions leave a creature all but helpless

    Scenario Outline: None of them can attack
      Given a melee attack
      And the attacker is <condition>
      When I attack
      Then it is not allowed

      Examples:
        | condition   |
        | paralyzed   |
        | petrified   |
        | stunned     |
        | unconscious |

    Scenario Outline: Which saves they fail
      Given the creature is <condition>
      And a <ability> save
      When I make a saving throw
      Then it <result> automatically

      Examples:
        | condition   | ability      | result        |
        | paralyzed   | Strength     | fails         |
        | paralyzed   | Dexterity    | fails         |
        | paralyzed   | Wisdom       | does not fail |
        | petrified   | Strength     | fails         |
        | petrified   | Dexterity    | fails         |
        | petrified   | Constitution | does not fail |
        | stunned     | Strength     | fails         |
        | stunned     | Dexterity    | fails         |
        | stunned     | Constitution | does not fail |
        | unconscious | Strength     | fails         |
        | unconscious | Dexterity    | fails         |
        | unconscious | Charisma     | does not fail |
        | prone       | Dexterity    | does not fail |

  Rule: Squeezing
    Source: Combat > Movement and Position > Squeezing into a Smaller Space
    Also called: squeeze, tight space, narrow passage, narrow opening, cramped, smaller space
    In brief: Fits a space one size smaller. Each foot costs 1 extra. Its attacks and Dexterity saves have Disadvantage.
    Attacks on it have Advantage.

    A creature can force its way through a gap that would fit one a single size smaller. A Large ogre can get along a
    corridor 5 feet wide. While it is in there:

    - Each foot that it moves costs 1 foot more.
    - Its attack rolls have Disadvantage.
    - Its Dexterity saving throws have Disadvantage.
    - Attack rolls made at it have Advantage.

    The rule gives no way through a gap that is smaller still.

    Scenario Outline: Does squeezing through a tight space affect attacks?
      Answer: Yes. A squeezing creature attacks with Disadvantage, and attacks on it have Advantage.

      Given a melee attack
      And the <who> is squeezing
      When I attack
      Then the roll has <result>

      Examples:
        | who      | result       |
        | attacker | Disadvantage |
        | target   | Advantage    |

    Scenario: Does squeezing affect Dexterity saves?
      Answer: Yes. A squeezing creature has Disadvantage on Dexterity saves.

      Given a Dexterity save
      And the creature is squeezing
      When I make a saving throw
      Then the roll has Disadvantage
