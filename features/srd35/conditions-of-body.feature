Feature: Conditions of the body
  Source: Conditions

  Rule: Conditions
    Source: Conditions
    Also called: condition summary, several conditions, multiple conditions, status effects

    Every condition that a creature has counts at once. Where two effects cannot be combined, the worse one holds.

  Rule: Prone
    Source: Conditions > Prone
    Also called: lying down, on the ground, going prone, dropping prone, knocked prone
    In brief: -4 on melee attacks, and no ranged weapon but a crossbow. AC -4 in melee and +4 against ranged attacks.
    Standing is a move action that provokes.

    A prone creature is lying on the ground.

    - Its melee attacks are at -4.
    - It can use no ranged weapon but a crossbow, which takes no penalty. The table of attack modifiers allows shuriken
      too.
    - Its AC is 4 lower against melee attacks, and 4 higher against ranged ones.
    - Getting up takes a move action, and provokes an attack of opportunity. Dropping prone is free, and does not.
    - It can crawl 5 feet for a move action, which provokes.

    It keeps its Dexterity bonus to AC, and is not helpless. Its saves do not change, and it can cast
    with no Concentration check.

  Rule: Flat-Footed
    Source: Conditions > Flat-Footed
    Also called: flatfooted, flat footed, caught flat-footed, has not acted yet
    In brief: Until its first regular turn: no Dexterity or dodge bonus to AC, and no attacks of opportunity.

    Everyone begins a fight flat-footed, and stays so until their first regular turn. That includes the surprised. The
    table of AC modifiers also counts someone who is balancing or climbing.

    - A flat-footed creature has no Dexterity bonus to AC, and so no dodge bonus either. A Dexterity penalty stays.
    - It makes no attacks of opportunity, unless it has Combat Reflexes.
    - With Uncanny Dodge, it keeps its Dexterity bonus.

    It is not helpless, and its saves do not change, Reflex included.

  Rule: Helpless
    Source: Conditions > Helpless
    Also called: asleep, sleeping, bound, tied up
    In brief: Dexterity counts as 0 (-5), and AC is 4 lower still in melee. Open to sneak attacks and a coup de grace.

    A creature is helpless when it is wholly at a foe's mercy: asleep, tied up, unconscious, paralyzed or magically
    held. To be stunned, dazed, cowering, prone or pinned is not enough.

    - Its Dexterity counts as 0, for a modifier of -5.
    - Melee attacks on it are 4 points easier. The combat chapter takes that from its AC, and the list of conditions
      adds it to the attack roll. It counts once. Ranged attacks get no such help.
    - A rogue can sneak attack it.
    - A foe can spend a full-round action on a coup de grace, with a melee weapon, or with a bow or crossbow from an
      adjacent square. That provokes, needs no roll, and is a critical hit. A victim that survives dies unless it makes
      a Fortitude save, at DC 10 + the damage. One that is immune to critical hits is spared the critical and the save.
    - It gets nothing from the Evasion of a rogue, a monk or a ranger.
    - Others can move through its square, and stop there.

  Rule: Blinded
    Source: Conditions > Blinded
    Also called: blind, blindness
    In brief: -2 AC and no Dexterity bonus. Half speed. 50% miss chance on its attacks. -4 on Search and most Strength
    and Dexterity skills.

    A blinded creature sees nothing.

    - Its AC is at -2, and it has no Dexterity bonus to AC.
    - Every foe has total concealment from it, so its attacks have a 50% miss chance.
    - Its speed is halved. It cannot withdraw, or run where it cannot see the way.
    - It is at -4 on Search, and on most skills that use Strength or Dexterity.
    - Whatever needs sight, such as Spot or reading, fails with no roll.

    Someone who is blind for long enough learns to overcome part of this.

  Rule: Dazzled
    Source: Conditions > Dazzled
    In brief: -1 on attack rolls, Search and Spot.

    A dazzled creature's eyes are overwhelmed, and it sees poorly. It is at -1 on attack rolls, and on Search and Spot
    checks. Its AC and its saves do not change.

  Rule: Deafened
    Source: Conditions > Deafened
    Also called: deaf, deafness
    In brief: -4 on initiative. Fails Listen checks. 20% failure for spells with a verbal component.

    A deafened creature hears nothing.

    - Its initiative is at -4.
    - It fails every Listen check.
    - Each spell that it casts with a verbal component is spoiled 20% of the time.

    Someone who is deaf for long enough learns to overcome part of this.

  Rule: Dazed
    Source: Conditions > Dazed
    Also called: daze
    In brief: No actions, usually for 1 round. AC is unchanged.

    A dazed creature takes no actions. Its AC does not suffer, so it keeps its Dexterity bonus. It holds on to what it
    carries, and is not helpless. The condition usually lasts for 1 round.

  Rule: Stunned
    Source: Conditions > Stunned
    Also called: stun
    In brief: Drops what it holds. No actions. -2 AC and no Dexterity bonus.

    - A stunned creature lets fall whatever it is holding.
    - It takes no actions.
    - Its AC is at -2, and it has no Dexterity bonus to AC. So a rogue can sneak attack it.

    It is not helpless, so it is safe from a coup de grace. It stays on its feet, and its saves do not change.

  Rule: Entangled
    Source: Conditions > Entangled
    Also called: ensnared, tangled, webbed, netted
    In brief: Half speed, and no running or charging. -2 on attacks and -4 Dexterity. Casting needs Concentration, DC 15
    + spell level.

    An entangled creature is caught in something that hampers it.

    - Its speed is halved, and it can neither run nor charge. It cannot move at all if the bonds are fixed to something
      immobile, or held by an opposing force.
    - Its attack rolls are at -2.
    - Its Dexterity is at -4. That is 2 off the modifier, and so off its AC, Reflex saves, ranged attacks and Dexterity
      checks.
    - It loses any spell that it casts, unless it makes a Concentration check at DC 15 + the spell's level. The chapter
      on magic gives a flat DC 15 instead.

  Rule: Fatigued
    Source: Conditions > Fatigued
    Also called: fatigue, tired
    In brief: -2 Strength and Dexterity. No running or charging. Ends after 8 hours of rest.

    - A fatigued creature is at -2 to Strength and to Dexterity, which is 1 off each modifier.
    - It cannot run or charge. Its speed is unchanged.
    - Whatever would fatigue it again leaves it exhausted.
    - 8 hours of complete rest end the condition. The fatigue after a barbarian's rage lasts only for that encounter.

  Rule: Exhausted
    Source: Conditions > Exhausted
    Also called: exhaustion
    In brief: -6 Strength and Dexterity. Half speed. An hour of rest leaves it fatigued.

    - An exhausted creature is at -6 to Strength and to Dexterity, which is 3 off each modifier.
    - Its speed is halved.
    - An hour of complete rest leaves it only fatigued.

    It is what a fatigued creature becomes when it is fatigued again. The text does not repeat the ban on running and
    charging here, though this is the worse state.

  Rule: Sickened
    Source: Conditions > Sickened
    In brief: -2 on attack rolls, weapon damage, saves, skill checks and ability checks.

    A sickened creature is at -2 on its attack rolls, its weapon damage, its saves, and its skill and ability checks.
    Its AC and its actions do not change. The penalty adds to that for fear.

  Rule: Nauseated
    Source: Conditions > Nauseated
    Also called: nausea, nauseous
    In brief: One move action a turn, and nothing else. No attacks, spells or concentration.

    A nauseated creature is sick to its stomach. All that it can do on its turn is one move action. It cannot attack,
    cast, keep up a spell by concentrating, or do anything else that takes attention. Its AC and saves do not change.

  Rule: Paralyzed
    Source: Conditions > Paralyzed
    Also called: paralysis, paralysed, held
    In brief: Helpless, with Strength and Dexterity 0. Purely mental actions only.

    A paralyzed creature is frozen where it is, and helpless.

    - It cannot move, speak or do anything physical. Even its friends cannot bend its limbs.
    - Its Strength and Dexterity count as 0.
    - It can still act with its mind alone, as by casting a spell that has no components.
    - One that is flying on wings falls. One that is swimming stops, and may drown.
    - Friend or foe can pass through its space, but each of its squares counts as 2. The combat chapter lets anyone
      through a helpless foe's square at no cost, unless it is an obstacle, as a very large one may be.

  Rule: Petrified
    Source: Conditions > Petrified
    Also called: turned to stone, petrification

    A petrified creature is stone. It counts as unconscious, and so is helpless.

    If it is broken, it comes to no harm so long as the pieces are back in place when it is made flesh again. Any piece
    that is missing then stays missing, at some lasting cost in hit points or ability.

  Rule: Grappling
    Source: Conditions > Grappling
    Also called: grappled
    In brief: Few actions. Threatens no squares. No Dexterity bonus to AC against those outside the grapple.

    A grappling creature is wrestling with one foe or more. That is so of whoever began it too.

    - Only a few kinds of action are open to it.
    - It threatens no squares, and so makes no attacks of opportunity.
    - It has no Dexterity bonus to AC, except against those that it is grappling.
    - It can cast only a spell with no somatic component, whose materials are in hand, and that takes no more than a
      standard action. That needs a Concentration check at DC 20 + the spell's level.

    It is not helpless.

  Rule: Pinned
    Source: Conditions > Pinned
    In brief: Held still in a grapple, but not helpless. -4 AC against all but the one who pins it.

    A pinned creature is held motionless in a grapple, for 1 round at a time. It is not helpless, so it is safe from a
    coup de grace.

    - Its AC is at -4 against everyone but the one who pins it. The table of AC modifiers gives that for melee only. It
      also counts the creature's Dexterity as 0, and lets a rogue sneak attack it.
    - Whoever pins it may keep it from speaking.
    - It can try to break the pin, with a grapple check in place of an attack or with Escape Artist as a standard
      action. If it wins, it is still grappling.
    - It casts as one who is grappling does.

  Rule: Checked
    Source: Conditions > Checked
    Also called: checked by wind

    A force such as the wind keeps a checked creature from going forward. On the ground, it just stops. In the air, it
    is driven back as far as the effect says.

  Rule: Knocked Down
    Source: Conditions > Knocked Down
    Also called: knocked down by wind

    A strong enough wind knocks down creatures of some sizes. One on the ground falls prone. One in the air is driven
    back 1d6 x 10 feet instead.

  Rule: Blown Away
    Source: Conditions > Blown Away

    A strong enough wind blows away creatures of some sizes.

    - One on the ground is knocked down, and tumbles 1d4 x 10 feet. Each 10 feet deals 1d4 nonlethal damage.
    - One in the air is driven back 2d6 x 10 feet, and takes 2d6 nonlethal damage.

  Rule: Invisible
    Source: Conditions > Invisible
    Also called: invisibility, invis
    In brief: +2 to hit those who rely on sight, who lose their Dexterity bonus. Attacks on it have a 50% miss chance.

    An invisible creature cannot be seen, even with darkvision. It can still be heard, smelled and felt.

    - It has +2 on attack rolls against foes that see, and they have no Dexterity bonus to AC against it.
    - It has total concealment: a 50% miss chance, even for a foe who knows its square. Something very large and slow
      may have less. With Blind-Fight, the miss chance is rolled twice and both rolls must miss. The feat's own text
      gives that in melee only.
    - It is safe from sneak attacks and from a ranger's favored enemy damage, but not from critical hits.
    - It has +20 on Hide checks, or +40 if it keeps still. It cannot use a gaze attack.
    - Blindsight ignores invisibility. Scent and detect spells work as usual.
    - What it picks up stays visible until it is tucked out of sight. An invisible torch still gives light.
    - It leaves tracks. In water it leaves a hollow that shows where it is, though it still has concealment.

  Rule: Finding an Invisible Creature
    Source: Special Abilities > Invisibility
    Also called: pinpoint, pinpointing, spotting an invisible creature, groping

    - Spot notices that something is there, within 30 feet: DC 20 if it is active, DC 30 if it keeps still, and DC 40
      for an object, an unliving creature that keeps still or one that is wholly immobile. To find its square adds 20.
    - Listen may be tried once a round as a free action, against its Move Silently. Take 4 off that if it moves at full
      speed, and 20 if it runs or charges. The DC is 0 if it fights or speaks. Add 1 for each 10 feet, 5 for a door and
      15 for a stone wall. Beating the DC by 20 finds its square.
    - As a standard action, you can grope in two adjacent squares. That is a touch attack with a 50% miss chance. A hit
      does no damage, but finds it until it moves.
    - If it strikes you, you know its square until it moves, unless its reach is over 5 feet.
    - If you do not know its square, you pick one to attack. The GM rolls the miss chance in secret either way.
    - Flour can mark it for a while.

    Scent, Blind-Fight and blindsight are no help against one that is incorporeal too. Against an ethereal one, neither
    are Spot and Listen.

  Rule: Incorporeal
    Source: Special Abilities > Incorporeality
    Also called: incorporeality, incorporeal creatures, ghost touch
    In brief: Immune to nonmagical attacks and to critical hits. 50% chance to ignore magical damage, but for force and
    ghost touch.

    An incorporeal creature, such as a wraith, has no body.

    - Nothing nonmagical harms it, not even fire, cold or acid. It takes a magic weapon of +1 or better, a spell, a
      spell-like or supernatural effect, or another incorporeal creature.
    - Even then, it ignores damage from a corporeal source 50% of the time. Force effects and ghost touch weapons always
      work.
    - It is immune to critical hits, sneak attacks and favored enemy damage. No corporeal creature can trip or grapple
      it.
    - Its attacks pass through armor, even magic armor, unless that is made of force or has ghost touch.
    - It moves in any direction, and through water and solid things. Inside a solid it cannot see, but has +2 on Listen.
    - It cannot handle or push objects, and never falls. It has no weight, scent or tracks, and is silent unless it
      chooses otherwise.
