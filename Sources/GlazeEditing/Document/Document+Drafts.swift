import GlazeCore

extension Document {
  /// Ends the open step, and returns whether every edit is now in the source or in a draft.
  package func secureEdits() -> Bool {
    finishStep()
    updateDraft()
    return !isModified || (drafts != nil && !draftHasFailed)
  }

  /// Leaves the draft to the next document that opens the source.
  package func close() {
    finishStep()
    drafts = nil
  }

  private var draft: Draft {
    let pasted = imported?.source == importedSource?.source ? nil : imported
    return Draft(scene: scene, baseline: baseline, pasted: pasted, overruled: current.overruled)
  }

  /// Brings back what closed windows left unsaved, as a step to undo.
  func recoverDrafts() {
    guard let drafts else { return }
    let recovery = Recovery(from: drafts, onto: baseline)
    let overruled = Set(recovery.overruled).sorted()
    let origin = recovery.pasted ?? imported
    takeStep(to: Version(scene: recovery.scene, imported: origin, overruled: overruled))
    if isModified {
      warn("your unsaved edits from last time are back; Ctrl+Z drops them")
      warnOfConflict(at: overruled)
    }
    for warning in recovery.warnings { warn(warning) }
  }

  /// Warns only at the first of a run of failures.
  func updateDraft() {
    do {
      if isModified { try drafts?.write(draft) } else { drafts?.clear() }
      draftHasFailed = false
    } catch {
      if !draftHasFailed {
        warn("unsaved edits will not outlast this window, so save them soon (\(cause(of: error)))")
      }
      draftHasFailed = true
    }
  }

  /// Keeps the scene as a file before a reload takes edits out of it.
  func setDraftAside(losing places: [String]) {
    guard !places.isEmpty, let drafts else { return }
    let problem = "it has no room now for some of your unsaved edits (\(places.abridged))"
    do {
      warn("\(problem); they are in \(try drafts.setAside(draft))")
    } catch {
      warn("\(problem), and they could not be kept (\(cause(of: error)))")
    }
  }

  /// Goes over to the drafts of a new source. Any that it has were made for the file it replaced.
  func switchDrafts() {
    guard let folder = drafts?.folder else { return }
    let store = DraftStore(for: source.name, index: nil, in: folder)
    for orphan in store.claimOrphans() {
      warn("unsaved edits to the earlier file of this name are in \(store.setAside(orphan))")
    }
    drafts = store
  }

  private func cause(of error: any Error) -> String {
    "\(drafts?.folder ?? ""): \(Diagnostic(error).message)"
  }
}
